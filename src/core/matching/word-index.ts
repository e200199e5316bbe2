import { termsOf } from "./stems"

export interface Hit {
  at: number
  score: number
}

const SATURATION = 1.2
const LENGTH_WEIGHT = 0.75
/** A term in fewer than one text of this many is as telling as a term can be. */
const RAREST = 5000
/** In a short list, a word that recurs is not yet known to be common. */
const UNSEEN_TEXTS = 200
/** A posting is a text's place, with the term's count in its low bits. */
const COUNT_BITS = 3
const MOST_COUNT = 2 ** COUNT_BITS - 1

/** The highest positive scores, best first. Of equals, the earlier comes first. */
export function highest(scores: ArrayLike<number>, count: number): Hit[] {
  let hits: Hit[] = []
  let floor = 0
  const trim = (): Hit[] => (hits = hits.sort((a, b) => b.score - a.score || a.at - b.at).slice(0, count))
  for (let at = 0; at < scores.length; at++) {
    const score = scores[at] ?? 0
    if (score > floor && hits.push({ at, score }) > 2 * count) floor = trim().at(-1)?.score ?? 0
  }
  return trim()
}

/** BM25 over texts in memory, which are known by the order in which they were added. */
export class WordIndex {
  private readonly postings = new Map<string, number[]>()
  private readonly postingsOfStem = new Map<string, number[][]>()
  private readonly lengths: number[] = []
  private totalLength = 0

  add(stems: readonly string[]): void {
    const at = this.lengths.push(stems.length) - 1
    this.totalLength += stems.length
    for (const stem of stems) {
      for (const list of this.postingsOfStem.get(stem) ?? this.learn(stem)) {
        const last = list[list.length - 1] ?? -1
        if (last >> COUNT_BITS !== at) list.push((at << COUNT_BITS) + 1)
        else if ((last & MOST_COUNT) < MOST_COUNT) list[list.length - 1] = last + 1
      }
    }
  }

  private learn(stem: string): number[][] {
    const lists = termsOf(stem).map((term) => {
      const list = this.postings.get(term) ?? []
      this.postings.set(term, list)
      return list
    })
    this.postingsOfStem.set(stem, lists)
    return lists
  }

  /** Inverse document frequency from 0 to 1, on one scale for a list of ten texts or a million. */
  private rarity(term: string): number {
    const others = Math.max(0, (this.postings.get(term)?.length ?? 0) - 1)
    return Math.max(0.01, -Math.log(others / (this.lengths.length + UNSEEN_TEXTS) + 1 / RAREST) / Math.log(RAREST))
  }

  /** How much there is to find in a query: a long one collects more matching terms by chance. */
  weightOf(stems: readonly string[]): number {
    return [...new Set(stems.flatMap(termsOf))].reduce((sum, term) => sum + this.rarity(term), 0)
  }

  /** Each text's score. */
  scores(stems: readonly string[]): Float32Array {
    const { lengths } = this
    const scores = new Float32Array(lengths.length)
    const [base, perStem] = [1 - LENGTH_WEIGHT, (LENGTH_WEIGHT * lengths.length) / this.totalLength]
    for (const term of new Set(stems.flatMap(termsOf))) {
      const rarity = this.rarity(term)
      for (const posting of this.postings.get(term) ?? []) {
        const at = posting >> COUNT_BITS
        const count = posting & MOST_COUNT
        const damping = SATURATION * (base + perStem * (lengths[at] ?? 0))
        scores[at] = (scores[at] ?? 0) + (rarity * count) / (count + damping)
      }
    }
    return scores
  }
}
