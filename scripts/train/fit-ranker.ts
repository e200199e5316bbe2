import { mean } from "../../src/core/metrics/probability"
import { averagePrecision } from "../../src/core/metrics/ranking"
import {
  fitLogisticRegression,
  predictLogit,
  type LinearModel,
  type Observation,
} from "../../src/core/learning/logistic-regression"

export interface RankerRow extends Observation {
  positive: boolean
  /** Rows that share a fold are left out together. */
  fold: string
}

/** For the word-embedding weights, in units of the embeddings' variance. */
const PENALTIES = [300, 1000, 3000, 10_000, 30_000]
const ENCODER_PENALTY = 1

function fit(rows: RankerRow[], penalty: number): LinearModel {
  const dimensions = rows[0]?.features.slice(1) ?? []
  const variances = dimensions.map((_, at) => {
    const values = rows.map(({ features }) => features[at + 1] ?? 0)
    return mean(values.map((value) => value ** 2)) - mean(values) ** 2
  })
  const wordPenalty = penalty * mean(variances)
  return fitLogisticRegression(rows, [ENCODER_PENALTY, ...dimensions.map(() => wordPenalty)])
}

function crossValidatedPrecision(rows: RankerRow[], penalty: number): number {
  const folds = [...new Set(rows.map(({ fold }) => fold))]
  return mean(
    folds.map((leftOut) => {
      const model = fit(
        rows.filter(({ fold }) => fold !== leftOut),
        penalty,
      )
      const ranked = rows
        .filter(({ fold }) => fold === leftOut)
        .map(({ features, positive }) => ({ positive, logit: predictLogit(model, features) }))
        .sort((a, b) => b.logit - a.logit)
      return averagePrecision(ranked.map(({ positive }) => positive))
    }),
  )
}

/** Fits the hybrid's regression on rows that the encoder never trained on; on its own rows it would only copy it. */
export function fitRanker(rows: RankerRow[]): LinearModel {
  const best = PENALTIES.map((penalty) => ({ penalty, precision: crossValidatedPrecision(rows, penalty) })).reduce(
    (a, b) => (b.precision > a.precision ? b : a),
  )
  console.error(`ranker: penalty ${best.penalty}, cross-validated average precision ${best.precision.toFixed(3)}`)
  return fit(rows, best.penalty)
}
