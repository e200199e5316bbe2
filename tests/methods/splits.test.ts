import fc from "fast-check"
import { expect, test, vi } from "vitest"

import { foldsOf } from "../../scripts/evaluate/problem"
import { ownSplit } from "../../scripts/train/own-labels"

vi.spyOn(console, "error").mockImplementation(() => {})

const campaigns = fc
  .array(fc.record({ claim: fc.nat(30), checkWorthy: fc.boolean(), seen: fc.nat(5) }), {
    minLength: 150,
    maxLength: 200,
  })
  .map((rows) =>
    rows.map(({ claim, checkWorthy, seen }, at) => ({
      text: `post${at} claim${claim} ${seen === 5 ? "seen" : "blind"}${at}`,
      lang: "en",
      group: `claim${claim}`,
      checkWorthy,
      votes: checkWorthy ? 2 / 3 : 0,
      scoreVisible: seen === 5,
    })),
  )
const claimsOf = (rows) => new Set(rows.map(({ text }) => text.split(" ")[1]))
const shared = (a, b) => [...claimsOf(a)].filter((claim) => claimsOf(b).has(claim))

test("folds test every row once, and never part a claim", () => {
  fc.assert(
    fc.property(campaigns, (items) => {
      const folds = foldsOf(items, 4)
      expect(folds.flatMap(({ test }) => test.map(({ text }) => text)).sort()).toEqual(
        items.map(({ text }) => text).sort(),
      )
      for (const fold of folds) {
        expect(shared(fold.train(), fold.test)).toEqual([])
        expect(fold.train().length + fold.test.length).toBe(items.length)
      }
    }),
    { numRuns: 20 },
  )
})

test("held-out rows are whole claims, labelled blind, whatever the file's order", () => {
  fc.assert(
    fc.property(campaigns, (items) => {
      const { train, heldOut } = ownSplit(items)
      expect(shared(train, heldOut)).toEqual([])
      expect(heldOut.filter(({ text }) => text.includes("seen"))).toEqual([])
      expect(new Set(heldOut.map(({ votes }) => votes))).toEqual(new Set([0, 2 / 3]))
      expect(train.some(({ text }) => text.includes("seen"))).toBe(true)
      expect(claimsOf(ownSplit(items.toReversed()).heldOut)).toEqual(claimsOf(heldOut))
    }),
    { numRuns: 20 },
  )
})

test("one claim alone cannot be split", () => {
  const [items] = fc.sample(campaigns, 1)
  const same = items.map((item) => ({ ...item, group: "one" }))
  expect(() => ownSplit(same)).toThrow(/same claim_id/)
  expect(() => foldsOf(same, 5)).toThrow(/5 folds need 5 claims/)
})

test("a fold with nothing to find is refused, not counted as a miss", () => {
  const [items] = fc.sample(campaigns, 1)
  const rare = items.map((item, at) => ({ ...item, checkWorthy: at < 2 }))
  expect(() => foldsOf(rare, 5)).toThrow(/one of 5 folds has no check-worthy row/)
})
