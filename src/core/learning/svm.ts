import QuickLRU from "quick-lru"

import type { SparseRow } from "../features/term-vectors"
import { dot } from "../model/vectors"

/** A support vector machine with a Gaussian kernel. */
export interface Svm {
  gamma: number
  supports: SparseRow[]
  weights: number[]
  intercept: number
}

const COST = 1
const TOLERANCE = 1e-3
const NEGLIGIBLE = 1e-12
const CACHED_NUMBERS = 50_000_000

/** Gives a row's kernel value with each of `rows`, touching only those that share a term with it. */
function kernelWith(rows: readonly SparseRow[], gamma: number): (row: SparseRow) => Float32Array {
  const holders: { row: number; value: number }[][] = []
  rows.forEach(({ positions, features }, row) =>
    positions.forEach((term, at) => (holders[term] ??= []).push({ row, value: features[at] ?? 0 })),
  )
  const decay = ({ features }: SparseRow): number => -gamma * dot(features, features)
  const decays = Float32Array.from(rows, decay)
  return (query) => {
    const values = decays.slice()
    query.positions.forEach((term, at) => {
      const scale = 2 * gamma * (query.features[at] ?? 0)
      for (const { row, value } of holders[term] ?? []) values[row] = (values[row] ?? 0) + scale * value
    })
    const own = decay(query)
    for (let row = 0; row < values.length; row++) values[row] = Math.exp((values[row] ?? 0) + own)
    return values
  }
}

/** One over the number of terms times the variance of the whole table, zeros included. */
function scaledGamma(rows: readonly SparseRow[], terms: number): number {
  const values = rows.flatMap(({ features }) => features)
  const cells = rows.length * terms
  const variance = dot(values, values) / cells - (values.reduce((sum, value) => sum + value, 0) / cells) ** 2
  return variance > 0 ? 1 / (terms * variance) : 1
}

/** scikit-learn's default `SVC`, by sequential minimal optimisation with second-order choice of pairs. */
export function fitSvm(rows: readonly (SparseRow & { positive: boolean })[], terms: number): Svm {
  const gamma = scaledGamma(rows, terms)
  const kernel = kernelWith(rows, gamma)
  const cache = new QuickLRU<number, Float32Array>({ maxSize: Math.ceil(CACHED_NUMBERS / rows.length / 2) })
  function column(at: number): Float32Array {
    const values = cache.get(at) ?? kernel(rows[at] as SparseRow)
    cache.set(at, values)
    return values
  }

  const weights = new Float64Array(rows.length)
  const ceilings = Float64Array.from(rows, ({ positive }) => (positive ? COST : 0))
  /** Each row's label, as 1 or -1, less what the weights so far give it. */
  const errors = Float64Array.from(rows, ({ positive }) => (positive ? 1 : -1))
  const roomUp = (at: number): number => (ceilings[at] ?? 0) - (weights[at] ?? 0)
  const roomDown = (at: number): number => COST - roomUp(at)

  for (;;) {
    let [up, highest, lowest] = [0, -Infinity, Infinity]
    for (let at = 0; at < errors.length; at++) {
      const error = errors[at] ?? 0
      if (error > highest && roomUp(at) > NEGLIGIBLE) [up, highest] = [at, error]
      if (error < lowest && roomDown(at) > NEGLIGIBLE) lowest = error
    }
    if (!(highest - lowest > TOLERANCE)) {
      const kept = [...rows.keys()].filter((at) => weights[at] !== 0)
      const supports = kept.map((at) => ({ features: rows[at]?.features ?? [], positions: rows[at]?.positions ?? [] }))
      const intercept = kept.length > 0 ? (highest + lowest) / 2 : (errors[0] ?? 0)
      return { gamma, supports, weights: kept.map((at) => weights[at] ?? 0), intercept }
    }

    const upColumn = column(up)
    let [down, bestGain, step] = [0, 0, 0]
    for (let at = 0; at < errors.length; at++) {
      const gap = highest - (errors[at] ?? 0)
      if (gap <= 0 || roomDown(at) <= NEGLIGIBLE) continue
      const free = gap / Math.max(2 - 2 * (upColumn[at] ?? 0), NEGLIGIBLE)
      if (gap * free > bestGain) [down, bestGain, step] = [at, gap * free, free]
    }
    step = Math.min(step, roomUp(up), roomDown(down))
    weights[up] = (weights[up] ?? 0) + step
    weights[down] = (weights[down] ?? 0) - step
    const downColumn = column(down)
    for (let at = 0; at < errors.length; at++) {
      errors[at] = (errors[at] ?? 0) - step * ((upColumn[at] ?? 0) - (downColumn[at] ?? 0))
    }
  }
}

/** Gives a row's signed distance from the boundary. */
export function svmMargin({ gamma, supports, weights, intercept }: Svm): (row: SparseRow) => number {
  const kernel = kernelWith(supports, gamma)
  return (row) => dot(kernel(row), weights) + intercept
}
