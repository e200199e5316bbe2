import fc from "fast-check"
import { alpha } from "krippendorff"
import { expect, test } from "vitest"

import { analyse } from "../../src/core/agreement/analysis"
import { fleissKappa, interval, krippendorffAlpha } from "../../src/core/agreement/coefficients"

const patternsOf = (items) =>
  items.map((answers) => {
    const given = answers.filter((answer) => answer !== undefined)
    return { yes: given.filter(Boolean).length, votes: given.length, items: 1 }
  })
const ratings = fc.array(fc.array(fc.constantFrom(0, 1, undefined), { minLength: 4, maxLength: 4 }), {
  minLength: 5,
  maxLength: 40,
})

test("kappa equals a case worked by hand", () => {
  // Observed agreement is (1 + 1 + 1/3 + 1/3) / 4 and chance agreement is 1/2.
  const patterns = [3, 0, 2, 1].map((yes) => ({ yes, votes: 3, items: 1 }))
  expect(fleissKappa(patterns)).toBeCloseTo(1 / 3, 12)
})

test("alpha equals the krippendorff package's, with votes missing", () => {
  fc.assert(
    fc.property(ratings, (items) => {
      const ours = krippendorffAlpha(patternsOf(items))
      fc.pre(ours !== null)
      expect(ours).toBeCloseTo(alpha([0, 1, 2, 3].map((rater) => items.map((answers) => answers[rater]))), 9)
    }),
  )
})

test("with the same number of votes on each item, alpha and kappa differ only by the sample size", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3), { minLength: 2 }), (yeses) => {
      const patterns = yeses.map((yes) => ({ yes, votes: 3, items: 1 }))
      const [kappa, votes] = [fleissKappa(patterns), 3 * yeses.length]
      fc.pre(kappa !== null)
      expect(1 - krippendorffAlpha(patterns)).toBeCloseTo(((1 - kappa) * (votes - 1)) / votes, 9)
    }),
  )
})

test("the interval from counted patterns is the one from leaving out each item in turn", () => {
  const counted = [9, 6, 4, 7].map((items, yes) => ({ yes, votes: 3, items }))
  const single = counted.flatMap((pattern) => Array.from({ length: pattern.items }, () => ({ ...pattern, items: 1 })))
  const leftOut = single.map((_, at) => fleissKappa(single.toSpliced(at, 1)))
  const mean = leftOut.reduce((sum, value) => sum + value) / 26
  const error = Math.sqrt((25 / 26) * leftOut.reduce((sum, value) => sum + (value - mean) ** 2, 0))
  expect(interval(fleissKappa, counted)[1]).toBeCloseTo(fleissKappa(single) + 1.96 * error, 4)
})

test("where all votes are the same, or no item has two, there is no coefficient", () => {
  const tally = { relevantYes: 0, relevanceVotes: 0, relevant: null, group: null, publisher: null, items: 5 }
  for (const votes of [1, 3]) {
    expect(analyse([{ ...tally, yes: votes, votes }]).checkWorthiness).toMatchObject({
      fleissKappa: null,
      krippendorffAlpha: null,
      kappaInterval: null,
      checkWorthy: 5,
    })
  }
})
