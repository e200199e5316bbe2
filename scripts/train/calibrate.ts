import { quantile, sigmoid } from "../../src/core/metrics/probability"
import { bestF1Threshold } from "../../src/core/metrics/ranking"
import { weighed, type Logits } from "../../src/core/model/encoder"
import type { Calibration } from "../../src/core/model/pack"
import { fitLogisticRegression } from "../../src/core/learning/logistic-regression"
import { LANGUAGES, type Language } from "../../src/core/text/languages"

export interface Prediction extends Logits {
  lang: Language
}

/** The most that balanced sensitivity may flag of everyday posts. */
const EVERYDAY_SHARE = 0.04
/** Keeps the slope finite when a few rows happen to separate perfectly. */
const SLOPE_PENALTY = 1

/**
 * Platt scaling of both logits, for each language that has held-out rows. The threshold is the one with the best F1,
 * raised if need be until an everyday timeline stays quiet.
 */
export function calibrate(heldOut: (Prediction & { checkWorthy: boolean })[], everyday: Prediction[]): Calibration {
  const calibration: Calibration = {}
  for (const language of LANGUAGES) {
    const rows = heldOut.filter(({ lang }) => lang === language)
    if (rows.length === 0) continue
    const observations = rows.map((row) => ({ features: [row.logit, row.lexical], positive: row.checkWorthy }))
    const {
      weights: [slope = 0, lexiconSlope = 0],
      intercept,
    } = fitLogisticRegression(observations, [SLOPE_PENALTY, SLOPE_PENALTY])
    const score = (row: Prediction): number => sigmoid(weighed({ slope, lexiconSlope }, row) + intercept)

    const bestF1 = bestF1Threshold(rows.map((row) => ({ score: score(row), positive: row.checkWorthy })))
    const chatter = everyday.filter(({ lang }) => lang === language).map(score)
    const quiet = chatter.length > 0 ? quantile(chatter, 1 - EVERYDAY_SHARE) : 0
    calibration[language] = { slope, lexiconSlope, intercept, threshold: Math.max(bestF1, quiet) }
  }
  return calibration
}
