import { existsSync, readdirSync } from "node:fs"
import { join } from "node:path"

import { describe, expect, test } from "vitest"

import { readClaimsFile } from "../../scripts/claims/read-claims-file"
import { REFERENCE } from "../../scripts/paths"

const read = (...path) => readClaimsFile(join(REFERENCE, ...path))

describe.runIf(existsSync(join(REFERENCE, "data")))("public fact-checks", () => {
  test.each([
    ["factchecks-tr-teyit/claim_nodes.csv", 930, ["title", "verdict", "date", "url"]],
    ["factchecks-tr-fctr/fctr1000_train.csv", 800, ["verdict"]],
    ["factchecks-en-liar/test2.tsv", 1267, ["verdict", "publisher"]],
    ["factchecks-ar-google-api/unique_claim_reviews.json", 1285, ["publisher", "lang", "url"]],
    ["ct20-task2-retrieval/v3.0/verified_claims.docs.tsv", 10_375, ["title"]],
    ["mide22/mide22_tr_misinfo_events.csv", 40, ["date", "url"]],
    ["trclaim19/trclaim19_v1_0.csv", 763, []],
  ])("%s has %i claims, each with %j", async (file, count, fields) => {
    const claims = await read("data", file)
    expect(claims.filter((claim) => fields.every((field) => claim[field]))).toHaveLength(count)
  })

  test("each publisher's markup gives a claim with its verdict and address", async () => {
    const samples = readdirSync(join(REFERENCE, "x", "api")).filter((name) => name.startsWith("claimreview-"))
    expect(samples).toHaveLength(8)
    for (const sample of samples) {
      expect(await read("x", "api", sample)).toMatchObject([
        { verdict: expect.any(String), publisher: expect.any(String), url: expect.stringMatching(/^https:/) },
      ])
    }
  })
})
