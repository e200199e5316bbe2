import { sigmoid } from "../metrics/probability"
import { dot } from "../model/vectors"
import { minimise } from "./lbfgs"

export interface LinearModel {
  weights: number[]
  intercept: number
}

export interface Observation {
  features: readonly number[]
  positive: boolean
}

export function predictLogit(model: LinearModel, features: readonly number[]): number {
  return dot(model.weights, features) + model.intercept
}

export function logLoss(logit: number, positive: boolean): number {
  const margin = positive ? logit : -logit
  return Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin)))
}

/**
 * Minimises the summed log loss plus `penalty * weight² / 2` for each feature.
 * A penalty of 1 is scikit-learn's default. The intercept is not penalised.
 */
export function fitLogisticRegression(observations: readonly Observation[], penalties: readonly number[]): LinearModel {
  const asModel = ([intercept = 0, ...weights]: readonly number[]): LinearModel => ({ intercept, weights })
  const solution = minimise(
    (point) => {
      const model = asModel(point)
      const gradient = model.weights.map((weight, at) => weight * (penalties[at] ?? 0))
      let value = dot(gradient, model.weights) / 2
      let interceptGradient = 0
      for (const { features, positive } of observations) {
        const logit = predictLogit(model, features)
        const error = sigmoid(logit) - Number(positive)
        value += logLoss(logit, positive)
        interceptGradient += error
        for (let at = 0; at < gradient.length; at++) gradient[at] = (gradient[at] ?? 0) + error * (features[at] ?? 0)
      }
      return { value, gradient: [interceptGradient, ...gradient] }
    },
    [0, ...penalties.map(() => 0)],
  )
  return asModel(solution)
}
