import { termsOf } from "./stems"
import type { WordIndex } from "./word-index"

/** A text as the things that it can share with another. */
export interface Profile {
  terms: Set<string>
  /** Runs of four letters, which find a name inside a hashtag or a misspelling. */
  pieces: Set<string>
  pairs: Set<string>
}

const PIECE = 4
const PAIRED_START = 5

export function profileOf(stems: readonly string[]): Profile {
  const pieces = new Set<string>()
  for (const stem of stems) {
    const spaced = ` ${stem} `
    for (let at = 0; at + PIECE <= spaced.length; at++) pieces.add(spaced.slice(at, at + PIECE))
  }
  const starts = stems.map((stem) => stem.slice(0, PAIRED_START))
  const pairs = new Set(starts.slice(1).map((start, at) => `${starts[at]} ${start}`))
  return { terms: new Set(stems.flatMap(termsOf)), pieces, pairs }
}

const shared = (a: Set<string>, b: Set<string>): string[] => [...a].filter((item) => b.has(item))

/** What the words of a text and a claim say of their being the same claim. None of it grows with the archive. */
export function wordEvidence(text: Profile, claim: Profile, bm25: number, index: WordIndex): number[] {
  const weight = (terms: Iterable<string>): number => [...terms].reduce((sum, term) => sum + index.rarity(term), 0)
  return [
    Math.log1p(bm25),
    Math.log1p(weight(text.terms)),
    Math.log1p(weight(claim.terms)),
    shared(text.pieces, claim.pieces).length / (Math.sqrt(text.pieces.size * claim.pieces.size) || 1),
    Math.log1p(shared(text.pairs, claim.pairs).length),
  ]
}
