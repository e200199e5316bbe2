import fc from "fast-check"
import { describe, expect, test } from "vitest"

import { calibrate } from "../../scripts/train/calibrate"
import { logit, mean, sigmoid } from "../../src/core/metrics/probability"
import { averagePrecision, bestF1Threshold } from "../../src/core/metrics/ranking"
import { isFlagged } from "../../src/core/model/assessment"
import { hybridOrder } from "../../src/core/model/hybrid"
import { fitLogisticRegression, predictLogit } from "../../src/core/learning/logistic-regression"

const share = fc.integer({ min: 1, max: 19 }).map((twentieths) => twentieths / 20)

describe("hybridOrder", () => {
  const assessment = fc.record({ score: fc.option(share), rankScore: share })
  const lists = fc
    .array(assessment, { maxLength: 40, size: "max" })
    .map((all) => all.map((assessment, at) => ({ text: `post ${at}`, assessment })))
  const descending = (values) => values.toSorted((a, b) => b - a)

  test("keeps the encoder's top ten, has the regression order the rest, and puts abstentions last", () => {
    fc.assert(
      fc.property(lists, (rows) => {
        const ordered = hybridOrder(rows).map((row) => row.assessment)
        const scores = descending(rows.flatMap((row) => row.assessment.score ?? []))
        const rest = ordered.slice(10, scores.length).map((row) => row.rankScore)
        expect(ordered.slice(0, Math.min(10, scores.length)).map((row) => row.score)).toEqual(scores.slice(0, 10))
        expect(rest).toEqual(descending(rest))
        expect(ordered.slice(scores.length).map((row) => row.score)).toEqual(
          Array(rows.length - scores.length).fill(null),
        )
      }),
    )
  })

  test("ignores the order of the input, even in ties", () => {
    fc.assert(fc.property(lists, (rows) => void expect(hybridOrder(rows.toReversed())).toEqual(hybridOrder(rows))))
  })
})

describe("fitLogisticRegression", () => {
  const repeat = (count, feature, positive) => Array(count).fill({ features: [feature], positive })

  test("recovers the log odds of a two-by-two table", () => {
    const model = fitLogisticRegression(
      [...repeat(1, 0, true), ...repeat(4, 0, false), ...repeat(6, 1, true), ...repeat(2, 1, false)],
      [0],
    )
    expect(model.intercept).toBeCloseTo(Math.log(1 / 4), 4)
    expect(model.weights[0]).toBeCloseTo(Math.log(12), 4)
  })

  test("ends where each penalty balances its feature's errors", () => {
    const features = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 3, maxLength: 3 })
    fc.assert(
      fc.property(fc.array(fc.record({ features, positive: fc.boolean() }), { minLength: 5 }), (rows) => {
        const penalties = [1, 10, 100]
        const model = fitLogisticRegression(rows, penalties)
        penalties.forEach((penalty, at) => {
          const pull = rows.map((row) => (row.positive - sigmoid(predictLogit(model, row.features))) * row.features[at])
          expect(mean(pull) * rows.length).toBeCloseTo(penalty * model.weights[at], 1)
        })
      }),
    )
  })
})

describe("metrics", () => {
  test("average precision", () => {
    expect(averagePrecision([true, false, true, false, false, true])).toBeCloseTo((1 + 2 / 3 + 3 / 6) / 3)
    expect(averagePrecision([false, false])).toBe(0)
  })

  test("the best F1 threshold leaves a margin when the classes lie far apart", () => {
    expect(bestF1Threshold([0.99, 0.97, 0.02].map((score) => ({ score, positive: score > 0.5 })))).toBe(0.5)
  })

  test("the best F1 threshold never splits a tie", () => {
    const rows = [0.9, 0.6, 0.6, 0.6, 0.6, 0.6, 0.1].map((score, at) => ({ score, positive: at < 2 }))
    expect(bestF1Threshold(rows)).toBe(0.9)
  })
})

describe("calibration", () => {
  // Rows whose true log odds are half their logit, less one.
  const heldOut = [-4, -2, 0, 2, 4, 6].flatMap((value) =>
    Array.from({ length: 500 }, (_, at) => ({
      lang: "tr",
      logit: value,
      lexical: 0,
      checkWorthy: at < 500 * sigmoid(value / 2 - 1),
    })),
  )

  test("recovers the true odds, for the languages that have rows", () => {
    expect(calibrate(heldOut, [])).toEqual({
      tr: {
        slope: expect.closeTo(0.5, 1),
        lexiconSlope: 0,
        intercept: expect.closeTo(-1, 1),
        threshold: expect.closeTo(0.5, 1),
      },
    })
  })

  test("raises the threshold until everyday posts stay quiet", () => {
    const everyday = Array.from({ length: 100 }, (_, at) => ({ lang: "tr", logit: at / 10, lexical: 0 }))
    const { slope, intercept, threshold } = calibrate(heldOut, everyday).tr
    expect((logit(threshold) - intercept) / slope).toBeCloseTo(9.6)
  })

  test("each sensitivity halves the odds needed", () => {
    const flags = (score) => ["low", "balanced", "high"].map((level) => isFlagged({ score, threshold: 0.5 }, level))
    expect([0.7, 0.6, 0.4, 0.3, null].map((score) => flags(score).filter(Boolean).length)).toEqual([3, 2, 1, 0, 0])
  })
})
