import type { Assessment } from "./assessment"

export const KEPT_FROM_ENCODER = 10

export interface Rankable {
  text: string
  assessment: Assessment
}

type Order<T> = (a: T, b: T) => number

export function rankerFeatures(calibratedLogit: number, wordVector: Iterable<number>): number[] {
  return [calibratedLogit, ...wordVector]
}

/** Highest first. Ties go by text, since the order of a file can carry signal. */
export function descending<T extends { text: string }>(value: (row: T) => number): Order<T> {
  return (a, b) => value(b) - value(a) || Number(a.text > b.text) - Number(a.text < b.text)
}

/** The top `kept` of one order, then the rest in another. */
export function topThenRest<T>(rows: readonly T[], kept: number, first: Order<T>, second: Order<T>): T[] {
  const ordered = rows.toSorted(first)
  return [...ordered.slice(0, kept), ...ordered.slice(kept).sort(second)]
}

function by(key: "score" | "rankScore"): Order<Rankable> {
  return descending(({ assessment }) => (assessment.score === null ? -Number.MAX_VALUE : assessment[key]))
}

export function encoderOrder<T extends Rankable>(rows: readonly T[]): T[] {
  return rows.toSorted(by("score"))
}

/** The encoder's top ten in its order, then the rest in the regression's order, then rows with no score. */
export function hybridOrder<T extends Rankable>(rows: readonly T[]): T[] {
  return topThenRest(rows, KEPT_FROM_ENCODER, by("score"), by("rankScore"))
}
