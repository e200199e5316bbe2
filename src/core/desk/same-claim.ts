import { contentStems } from "../matching/stems"
import type { Embed } from "../matching/matcher"
import { dot } from "../model/vectors"
import { searchText, searchWords } from "../text/search-words"
import { isNegation, WORD } from "./differences"
import { numbersIn } from "./numbers"
import { bodyOf } from "./variants"

/** Shares of content words in common: enough alone, and enough beside a like meaning. */
const COPY = 0.75
const PARAPHRASE = 0.45
const LIKE_MEANING = 0.85
/** In a shorter post, one word for another makes another claim. */
const FEWEST_TO_SPARE_ONE = 7
const STEM_START = 5
const CAPITALISED = /(?<![\p{L}\d'])\p{Lu}[\p{L}\d]*/gu
const ALERT = /^[^\p{L}\d]*(?:son dak[iİ]ka|flaş|breaking|just in|عاجل)/iu

const starts = (words: string[]): Set<string> => new Set(words.map((word) => word.slice(0, STEM_START)))

/** Numbers and negations are left out: posts that differ in them belong in one row, which shows the difference. */
function wording(cleaned: string): Set<string> {
  const plain = cleaned.replace(WORD, (word) => (/^\d/.test(word) || isNegation(word) ? "" : word))
  return starts(contentStems(plain))
}

/** Any word with a capital may be a name. To take too many for names only keeps two rows apart. */
function hasOwnName(text: string, other: string): boolean {
  const known = searchWords(other)
  return (text.replace(ALERT, "").match(CAPITALISED) ?? []).some((word) => {
    // An ending may differ, but not the end of an abbreviation or a handle.
    const start = searchText(/\p{Ll}/u.test(word) ? word.slice(0, STEM_START) : word)
    if (known.some((other) => other.startsWith(start))) return false
    return contentStems(word).length > 0 && !isNegation(word) && numbersIn([word]).length === 0
  })
}

/** Whether two posts are copies or close paraphrases. The same words about another place or person are not. */
export async function isSameClaim(first: string, second: string, embed: Embed): Promise<boolean> {
  const [a, b] = [bodyOf(first), bodyOf(second)]
  if (a === b) return true
  if (hasOwnName(a, b) && hasOwnName(b, a)) return false
  const [ours, theirs] = [wording(a), wording(b)]
  const shared = [...ours].filter((start) => theirs.has(start)).length
  const overlap = (2 * shared) / (ours.size + theirs.size || 1)
  if (overlap >= COPY && shared >= Math.min(FEWEST_TO_SPARE_ONE, ours.size, theirs.size)) return true
  return overlap >= PARAPHRASE && dot(await embed(first), await embed(second)) >= LIKE_MEANING
}
