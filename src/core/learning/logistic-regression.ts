import { sigmoid } from "../metrics/probability"
import { dot } from "../model/vectors"
import { minimise } from "./lbfgs"

export interface LinearModel {
  weights: number[]
  intercept: number
}

export interface Observation {
  features: readonly number[]
  /** For a sparse row: where each of its features belongs. */
  positions?: readonly number[]
  /** Or the share of votes that say so. */
  positive: boolean | number
  /** Added to the row's logit while fitting. */
  offset?: number
}

export function predictLogit(
  { weights, intercept }: { weights: ArrayLike<number>; intercept: number },
  features: readonly number[],
  positions?: readonly number[],
): number {
  let sum = intercept
  for (let at = 0; at < features.length; at++) sum += (weights[positions?.[at] ?? at] ?? 0) * (features[at] ?? 0)
  return sum
}

export function logLoss(logit: number, positive: boolean | number): number {
  return Math.max(0, logit) - logit * Number(positive) + Math.log1p(Math.exp(-Math.abs(logit)))
}

/**
 * Minimises the summed log loss plus `penalty * weight² / 2` for each feature.
 * A penalty of 1 is scikit-learn's default. The intercept is not penalised.
 */
export function fitLogisticRegression(observations: readonly Observation[], penalties: readonly number[]): LinearModel {
  // The intercept comes after the weights.
  const last = penalties.length
  const solution = minimise(
    (point) => {
      const model = { weights: point.subarray(0, last), intercept: point[last] ?? 0 }
      const gradient = point.map((weight, at) => weight * (penalties[at] ?? 0))
      let value = dot(gradient, point) / 2
      for (const { features, positions, positive, offset = 0 } of observations) {
        const logit = predictLogit(model, features, positions) + offset
        const error = sigmoid(logit) - Number(positive)
        value += logLoss(logit, positive)
        gradient[last] = (gradient[last] ?? 0) + error
        for (let at = 0; at < features.length; at++) {
          const position = positions?.[at] ?? at
          gradient[position] = (gradient[position] ?? 0) + error * (features[at] ?? 0)
        }
      }
      return { value, gradient }
    },
    new Float64Array(last + 1),
  )
  return { weights: [...solution.subarray(0, last)], intercept: solution[last] ?? 0 }
}
