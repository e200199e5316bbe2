import { existsSync } from "node:fs"
import { join } from "node:path"

import { expect, test } from "vitest"

import { DataFolder } from "../../scripts/datasets/data-folder"
import { snopes } from "../../scripts/match/tuning/collections"
import { REFERENCE } from "../../scripts/paths"
import { mean } from "../../src/core/metrics/probability"
import { jsonLines, kalbur } from "../support/command"

const folder = join(REFERENCE, "data")

test.skipIf(!existsSync(folder))("kalbur match reaches a MAP@5 of 0.85 on the 2020 development posts", () => {
  const { queries } = snopes(new DataFolder(folder), "dev")
  const claims = join(folder, "ct20-task2-retrieval", "v3.0", "verified_claims.docs.tsv")
  const { rows } = kalbur(["match", "--claims", claims, "--top", "5", "--min-score", "0"], jsonLines(queries))
  const precisions = queries.map(({ relevant }, at) => {
    const rank = rows[at].matches.findIndex(({ claimId }) => relevant.includes(claimId)) + 1
    return rank && 1 / rank / relevant.length
  })
  expect(mean(precisions)).toBeGreaterThan(0.85)
})
