import { quantile } from "./probability"

/** Average precision of a list given best first, as whether each row is a positive. */
export function averagePrecision(ranked: readonly boolean[]): number {
  let found = 0
  let sum = 0
  ranked.forEach((positive, at) => {
    if (positive) sum += ++found / (at + 1)
  })
  return found && sum / found
}

const RESAMPLES = 2000
const PARK_MILLER = { multiplier: 48271, modulus: 2 ** 31 - 1 }

/** The 95% bootstrap interval of a list's average precision. Seeded, so a report repeats. */
export function averagePrecisionInterval(ranked: readonly boolean[]): [number, number] {
  let state = 1
  const draw = (): number => (state = (state * PARK_MILLER.multiplier) % PARK_MILLER.modulus) % ranked.length
  const resampled = Array.from({ length: RESAMPLES }, () => {
    const positions = Uint32Array.from(ranked, draw).sort()
    return averagePrecision(Array.from(positions, (at) => ranked[at] === true))
  })
  return [quantile(resampled, 0.025), quantile(resampled, 0.975)]
}

/** The score at and above which flagging gives the best F1. */
export function bestF1Threshold(rows: readonly { score: number; positive: boolean }[]): number {
  const ranked = rows.toSorted((a, b) => b.score - a.score)
  const positives = rows.filter((row) => row.positive).length
  let found = 0
  let best = { f1: 0, threshold: 0.5 }
  ranked.forEach(({ score, positive }, at) => {
    found += Number(positive)
    const f1 = (2 * found) / (positives + at + 1)
    const next = ranked[at + 1]?.score ?? 0
    // Where the classes lie far apart, the lowest "yes" would leave no margin, and even odds do as well.
    if (f1 > best.f1 && next !== score) best = { f1, threshold: next < 0.5 ? Math.min(score, 0.5) : score }
  })
  return best.threshold
}
