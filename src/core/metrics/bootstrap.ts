import { quantile } from "./probability"

const RESAMPLES = 2000
const PARK_MILLER = { multiplier: 48271, modulus: 2 ** 31 - 1 }

/**
 * A statistic over resamples of `units` things; it is told how many times each was drawn. The draws
 * depend on `units` alone, so a report repeats, and two systems' resamples are paired.
 */
export function bootstrap(units: number, statistic: (draws: Uint16Array) => number): number[] {
  let state = 1
  return Array.from({ length: RESAMPLES }, () => {
    const draws = new Uint16Array(units)
    for (let count = 0; count < units; count++) {
      state = (state * PARK_MILLER.multiplier) % PARK_MILLER.modulus
      draws[state % units] = (draws[state % units] ?? 0) + 1
    }
    return statistic(draws)
  })
}

/** The middle 95%. */
export function interval(resampled: readonly number[]): [number, number] {
  return [quantile(resampled, 0.025), quantile(resampled, 0.975)]
}

/** The interval of one system's lead over another, and the two-sided p-value of there being none. */
export function pairedTest(ours: readonly number[], theirs: readonly number[]): { interval: number[]; p: number } {
  const leads = ours.map((value, at) => value - (theirs[at] ?? 0))
  const rarer = Math.min(leads.filter((lead) => lead <= 0).length, leads.filter((lead) => lead >= 0).length)
  return { interval: interval(leads), p: Math.min(1, (2 * (rarer + 1)) / (leads.length + 1)) }
}
