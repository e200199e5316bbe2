import type { Abstained, Reading, Scored, WordShare } from "../model/assessment"

export interface ExplainedScore extends Scored {
  keywords: string[]
}

export type Explained = ExplainedScore | Abstained

const MOST_KEYWORDS = 5

/** The words that raised a score the most, in the text's order: at most five, and at most a third of the text. */
function keywordsOf(words: readonly WordShare[]): string[] {
  const raising = words.filter(({ word, share }) => share > 0 && /[\p{L}\p{N}]/u.test(word))
  const strongest = raising.toSorted((a, b) => b.share - a.share)
  const chosen = new Set(strongest.slice(0, Math.min(MOST_KEYWORDS, Math.ceil(words.length / 3))))
  const bare = raising
    .filter((word) => chosen.has(word))
    .map(({ word }) => word.replace(/^[^\p{L}\p{N}%$€£₺]+|[^\p{L}\p{M}\p{N}%٪]+$/gu, ""))
  return [...new Set(bare)]
}

export function explained({ assessment, words }: Reading): Explained {
  return assessment.score === null ? assessment : { ...assessment, keywords: keywordsOf(words) }
}
