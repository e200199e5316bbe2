import { characterGrams, GRAM_BUCKETS } from "../features/character-grams"
import { counts, tfIdf, type Vocabulary } from "../features/term-vectors"
import { dot } from "./vectors"

/** The file holds 16-bit whole numbers of this unit: each bucket's rarity, then each bucket's weight. */
const UNIT = 1 / 1024

export function lexiconBytes({ terms, rarities = [] }: Vocabulary, weights: number[]): Uint8Array<ArrayBuffer> {
  const table = new Int16Array(2 * GRAM_BUCKETS)
  terms.forEach((bucket, at) => {
    table[Number(bucket)] = Math.round((rarities[at] ?? 0) / UNIT)
    table[GRAM_BUCKETS + Number(bucket)] = Math.round((weights[at] ?? 0) / UNIT)
  })
  return new Uint8Array(table.buffer)
}

/** A regression on character n-grams, which sees the endings and spellings that a small encoder blurs. */
export class Lexicon {
  private readonly table: Int16Array

  constructor(bytes: Uint8Array) {
    this.table = new Int16Array(new Uint8Array(bytes).buffer)
  }

  logit(words: string[]): number {
    const counted = counts(words.flatMap(characterGrams))
    const weights = Array.from(counted.keys(), (bucket) => this.table[GRAM_BUCKETS + bucket] ?? 0)
    return UNIT * dot(weights, tfIdf(counted, this.table))
  }
}
