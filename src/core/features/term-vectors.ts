import { dot } from "../model/vectors"

export type Term = string | number

export interface SparseRow {
  features: number[]
  positions: number[]
}

export interface Vocabulary {
  terms: Term[]
  /** With these, rows are unit TF-IDF vectors; without, plain counts. */
  rarities?: number[]
}

export function counts<T>(values: Iterable<T>, counted = new Map<T, number>()): Map<T, number> {
  for (const value of values) counted.set(value, (counted.get(value) ?? 0) + 1)
  return counted
}

/** As scikit-learn's `CountVectorizer`, or its `TfidfVectorizer` with `min_df=2` and `sublinear_tf`. */
export function vocabularyOf(documents: readonly Term[][], weighting: "counts" | "tf-idf"): Vocabulary {
  const holders = new Map<Term, number>()
  for (const terms of documents) counts(new Set(terms), holders)
  if (weighting === "counts") return { terms: [...holders.keys()] }
  const repeated = [...holders].filter(([, count]) => count > 1)
  return {
    terms: repeated.map(([term]) => term),
    rarities: repeated.map(([, count]) => Math.log((1 + documents.length) / (1 + count)) + 1),
  }
}

/** The unit TF-IDF vector of counted positions, in their order. */
export function tfIdf(counted: Map<number, number>, rarities: ArrayLike<number>): number[] {
  const weights: number[] = []
  counted.forEach((count, at) => weights.push((1 + Math.log(count)) * (rarities[at] ?? 0)))
  const length = Math.sqrt(dot(weights, weights)) || 1
  return weights.map((weight) => weight / length)
}

export function termVectors({ terms, rarities }: Vocabulary, documents: readonly Term[][]): SparseRow[] {
  const places = new Map(terms.map((term, at) => [term, at]))
  return documents.map((document) => {
    const counted = counts(document.map((term) => places.get(term)).filter((at) => at !== undefined))
    return { positions: [...counted.keys()], features: rarities ? tfIdf(counted, rarities) : [...counted.values()] }
  })
}
