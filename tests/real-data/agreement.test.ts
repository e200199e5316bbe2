import { existsSync } from "node:fs"
import { join } from "node:path"

import { expect, test } from "vitest"

import { REFERENCE } from "../../scripts/paths"
import { kalbur } from "../support/command"

const file = join(REFERENCE, "data", "trclaim19", "trclaim19_v1_0.csv")

test.runIf(existsSync(file))("kalbur agreement reproduces the TrClaim-19 paper", () => {
  const [result] = kalbur(["agreement", file, "--json"]).rows
  expect(result.checkWorthiness.fleissKappa).toBeCloseTo(0.232, 3)
  expect(result).toMatchObject({
    items: 2287,
    judgments: 6861,
    checkWorthiness: { checkWorthy: 875, unanimous: 1033 },
    experts: { relevant: 974, notCheckWorthy: 345 },
  })
  expect(result.distribution.map(({ items }) => items)).toEqual([78, 267, 387, 242, 678, 389, 211, 35])
})
