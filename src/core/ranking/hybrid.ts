import type { Assessment } from "../model/assessment"

const KEPT_FROM_ENCODER = 10

export interface Rankable {
  text: string
  assessment: Assessment
}

export function rankerFeatures(calibratedLogit: number, wordVector: Iterable<number>): number[] {
  return [calibratedLogit, ...wordVector]
}

function descending(key: "score" | "rankScore"): (a: Rankable, b: Rankable) => number {
  const value = ({ assessment }: Rankable): number => (assessment.score === null ? -Number.MAX_VALUE : assessment[key])
  // Ties go by text, since the order of a file can carry signal.
  return (a, b) => value(b) - value(a) || Number(a.text > b.text) - Number(a.text < b.text)
}

export function encoderOrder<T extends Rankable>(rows: readonly T[]): T[] {
  return rows.toSorted(descending("score"))
}

/** The encoder's top ten in its order, then the rest in the regression's order, then rows with no score. */
export function hybridOrder<T extends Rankable>(rows: readonly T[]): T[] {
  const byEncoder = encoderOrder(rows)
  return [...byEncoder.slice(0, KEPT_FROM_ENCODER), ...byEncoder.slice(KEPT_FROM_ENCODER).sort(descending("rankScore"))]
}
