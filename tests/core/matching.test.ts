import fc from "fast-check"
import { expect, test } from "vitest"

import { SHIPPED_PACK } from "../../scripts/paths"
import { packIdOf } from "../../scripts/score/pack-folder"
import { contentStems } from "../../src/core/matching/stems"
import { quantised, VectorIndex } from "../../src/core/matching/vector-index"
import weights from "../../src/core/matching/weights.json"
import { highest, WordIndex } from "../../src/core/matching/word-index"
import { unitSum } from "../../src/core/model/vectors"

test("the weights were fitted to the shipped pack: if not, run scripts/match/tuning/tune.ts", async () => {
  expect(weights.packId).toBe(await packIdOf(SHIPPED_PACK))
})

test("the highest scores are those that a full sort gives, with ties in order", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9), { size: "large" }), fc.integer({ min: 1, max: 12 }), (scores, count) => {
      const sorted = scores.map((score, at) => ({ at, score })).sort((a, b) => b.score - a.score)
      expect(highest(scores, count)).toEqual(sorted.filter(({ score }) => score > 0).slice(0, count))
    }),
  )
})

test.each([
  ["AŞILARIN", "aşı"],
  ["IĞDIR’daki", "Iğdır"],
  ["وبالمدارس", "المدارس"],
  ["vaccinated", "vaccines"],
  ["#StopTheBridge", "bridge"],
  ["@MaraArden", "Arden"],
  ["40.000", "40,000"],
])("%s finds %s", (query, word) => {
  const index = new WordIndex()
  for (const text of ["the other one", word]) index.add(contentStems(text))
  expect(highest(index.scores(contentStems(query)), 2).map(({ at }) => at)).toEqual([1])
})

test("a vector finds its near twin among thousands", () => {
  let state = 1
  const noise = () =>
    Float32Array.from({ length: 384 }, () => (state = (state * 48271) % 2147483647) / 2147483647 - 0.5)
  const vectors = Array.from({ length: 3000 }, noise)
  const index = new VectorIndex()
  vectors.forEach((vector, at) => index.set(at + 10, quantised(vector)))
  for (const at of [0, 1234, 2999]) expect(index.nearest(unitSum([vectors[at], noise()]), 1)).toEqual([at + 10])
})
