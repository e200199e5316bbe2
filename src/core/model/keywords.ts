import { logit } from "../metrics/probability"
import { cleanText } from "../text/clean"
import type { Assessment, TextToScore } from "./assessment"

const MOST_KEYWORDS = 5
/** Each word costs a pass of the model, so a longer text is explained by its most check-worthy stretch. */
const STRETCH_WORDS = 60
const MOST_STRETCHES = 12

const bare = (word: string): string => word.replace(/^[^\p{L}\p{N}%$€£₺]+|[^\p{L}\p{M}\p{N}%٪]+$/gu, "")

function stretchesOf(words: string[]): string[][] {
  const count = Math.ceil(words.length / STRETCH_WORDS)
  const size = Math.ceil(words.length / count)
  return Array.from({ length: Math.min(count, MOST_STRETCHES) }, (_, at) => words.slice(at * size, (at + 1) * size))
}

/**
 * The words without which the score falls the most, in the text's order: at most five, and at most a third of the text.
 * The tokens' own logits cannot tell this, since by the last layer each has taken on the whole text's.
 */
export async function keywordsOf(
  { text, lang }: TextToScore,
  assess: (input: TextToScore) => Promise<Assessment | null>,
): Promise<string[]> {
  async function logOdds(words: string[]): Promise<number> {
    const score = (await assess({ text: words.join(" "), lang }))?.score
    return score == null ? NaN : logit(score)
  }

  let [words, whole]: [string[], number] = [[], -Infinity]
  for (const stretch of stretchesOf(cleanText(text).split(" "))) {
    const value = await logOdds(stretch)
    if (value > whole) [words, whole] = [stretch, value]
  }
  const raising = []
  for (const word of new Set(words.map(bare).filter(Boolean))) {
    const fall = whole - (await logOdds(words.filter((other) => bare(other) !== word)))
    if (fall > 0) raising.push({ word, fall })
  }
  const count = Math.min(MOST_KEYWORDS, Math.ceil(words.length / 3))
  const strongest = new Set(raising.toSorted((a, b) => b.fall - a.fall).slice(0, count))
  return raising.filter((word) => strongest.has(word)).map(({ word }) => word)
}
