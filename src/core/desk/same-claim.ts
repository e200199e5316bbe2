import { contentStems } from "../matching/stems"
import type { Embed } from "../matching/matcher"
import { dot } from "../model/vectors"
import { cleanText } from "../text/clean"
import { searchWords } from "../text/search-words"
import { isNegation, WORD } from "./differences"

/** Shares of content words in common: enough alone, and enough beside a like meaning. */
const COPY = 0.75
const PARAPHRASE = 0.45
const LIKE_MEANING = 0.85
/** In a shorter post, one word for another makes another claim. */
const FEWEST_TO_SPARE_ONE = 7
const STEM_START = 5
/** A capital inside a sentence, or before a Turkish suffix. */
const NAME = /(?<=[\p{L}\d,] )\p{Lu}\p{Ll}+|\p{Lu}\p{Ll}+(?=')/gu

const starts = (words: string[]): Set<string> => new Set(words.map((word) => word.slice(0, STEM_START)))

/** Numbers and negations are left out: posts that differ in them belong in one row, which shows the difference. */
function wording(cleaned: string): Set<string> {
  const plain = cleaned.replace(WORD, (word) => (/^\d/.test(word) || isNegation(word) ? "" : word))
  return starts(contentStems(plain))
}

function hasOwnName(text: string, other: string): boolean {
  const known = starts(searchWords(other))
  return [...starts(searchWords(text.match(NAME)?.join(" ") ?? ""))].some((name) => !known.has(name))
}

/** Whether two posts are copies or close paraphrases. The same words about another place or person are not. */
export async function isSameClaim(first: string, second: string, embed: Embed): Promise<boolean> {
  const [a, b] = [cleanText(first), cleanText(second)]
  if (a === b) return true
  if (hasOwnName(a, b) && hasOwnName(b, a)) return false
  const [ours, theirs] = [wording(a), wording(b)]
  const shared = [...ours].filter((start) => theirs.has(start)).length
  const overlap = (2 * shared) / (ours.size + theirs.size || 1)
  if (overlap >= COPY && shared >= Math.min(FEWEST_TO_SPARE_ONE, ours.size, theirs.size)) return true
  return overlap >= PARAPHRASE && dot(await embed(first), await embed(second)) >= LIKE_MEANING
}
