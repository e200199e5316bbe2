import fc from "fast-check"
import { describe, expect, test } from "vitest"

import { termVectors, vocabularyOf } from "../../src/core/features/term-vectors"
import { bootstrap, interval, pairedTest } from "../../src/core/metrics/bootstrap"
import { calibrationError, decisionQuality } from "../../src/core/metrics/classification"
import { averagePrecision, ndcg, precisionAt, reciprocalRank, rPrecision } from "../../src/core/metrics/ranking"
import { fitLogisticRegression, predictLogit } from "../../src/core/learning/logistic-regression"
import { fitSvm, svmMargin } from "../../src/core/learning/svm"
// Made by reference.py, with scikit-learn 1.9.1 and pytrec_eval-terrier 0.5.11.
import { learners, rankings } from "./reference.json"

const near = (values, digits) => values.map((value) => expect.closeTo(value, digits))

test.each(rankings)("the metrics are trec_eval's and scikit-learn's: %#", ({ scores, grades, ...reference }) => {
  const labels = grades.map((grade) => grade >= 2)
  const rows = scores.map((score, at) => ({ probability: score, flagged: score >= 0.5, positive: labels[at] }))
  expect({
    map: averagePrecision(labels),
    P_5: precisionAt(labels, 5),
    P_30: precisionAt(labels, 30),
    Rprec: rPrecision(labels),
    recip_rank: reciprocalRank(labels),
    ndcg: ndcg(grades),
    f1: decisionQuality(rows).f1,
    ece: calibrationError(rows),
  }).toEqual(Object.fromEntries(Object.entries(reference).map(([name, value]) => [name, expect.closeTo(value, 9)])))
})

describe("the learners are scikit-learn's", () => {
  const documents = learners.texts.split(" ").map((text) => [...text])
  function table(weighting) {
    const vocabulary = vocabularyOf(documents.slice(0, 120), weighting)
    const rows = termVectors(vocabulary, documents).map((row, at) => ({
      ...row,
      positive: learners.labels[at] === "1",
    }))
    return { terms: vocabulary.terms, train: rows.slice(0, 120), unseen: rows.slice(120) }
  }

  test.each(["counts", "tf-idf"])("logistic regression on %s", (weighting) => {
    const { terms, train, unseen } = table(weighting)
    const model = fitLogisticRegression(train, Array(terms.length).fill(1))
    expect(unseen.map((row) => predictLogit(model, row.features, row.positions))).toEqual(near(learners[weighting], 3))
  })

  test("the support vector machine", () => {
    const { terms, train, unseen } = table("counts")
    expect(unseen.map(svmMargin(fitSvm(train, terms.length)))).toEqual(near(learners.svm, 2))
  })

  test("which, given one answer only, gives that answer", () => {
    const { terms, train, unseen } = table("counts")
    const noes = train.filter(({ positive }) => !positive)
    expect(unseen.map(svmMargin(fitSvm(noes, terms.length)))).toEqual(Array(10).fill(-1))
  })
})

describe("resampling", () => {
  const resampled = (labels) => bootstrap(labels.length, (draws) => averagePrecision(labels, draws))

  test("counting a row twice is the same as repeating it", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.boolean(), fc.nat(3))), (rows) => {
        const repeated = rows.flatMap(([label, copies]) => Array(copies).fill(label))
        const [labels, copies] = [0, 1].map((at) => rows.map((row) => row[at]))
        expect(averagePrecision(labels, copies)).toBe(averagePrecision(repeated))
      }),
    )
  })

  test("the interval of a share is the textbook one", () => {
    const shares = bootstrap(400, (draws) => draws.slice(0, 100).reduce((a, b) => a + b) / 400)
    const margin = 1.96 * Math.sqrt((0.25 * 0.75) / 400)
    expect(interval(shares)).toEqual(near([0.25 - margin, 0.25 + margin], 2))
  })

  test("a paired test finds a small steady lead that the two intervals hide, and none in a tie", () => {
    const theirs = resampled(Array.from({ length: 60 }, (_, at) => at % 3 === 0))
    const ours = theirs.map((value) => value + 0.01)
    expect(interval(ours)[0]).toBeLessThan(interval(theirs)[1])
    expect(pairedTest(ours, theirs).p).toBeLessThan(0.01)
    expect(pairedTest(theirs, theirs)).toEqual({ interval: [0, 0], p: 1 })
  })
})
