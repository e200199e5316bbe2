import { readFileSync } from "node:fs"

import { stringify } from "csv-stringify/sync"
import fc from "fast-check"
import { expect, test } from "vitest"

import { jsonLines, kalbur, scratchFolder } from "../support/command"
import { CLAIMS } from "../support/texts"

const scratch = scratchFolder()

// The labels reverse the usual meaning, so only a model that learnt from them can pass.
const WORDS = {
  yes: "garden tomato basil soup bread honey picnic lemon butter cheese apple pastry".split(" "),
  no: "minister budget percent billion election tax court police inflation law vote army".split(" "),
}
const sentences = (label, numRuns, seed) =>
  fc
    .sample(fc.shuffledSubarray(WORDS[label], { minLength: 7, maxLength: 9 }), { numRuns, seed })
    .map((words) => ({ text: words.join(" "), lang: "en", label }))

test("kalbur train makes a working pack from one's own labels, and resumes", () => {
  const labels = scratch.write(
    "labels.csv",
    stringify([...sentences("yes", 120, 1), ...sentences("no", 120, 1)], { header: true }),
  )
  const pack = scratch.path("pack")
  const command = [
    "train",
    labels,
    "--out",
    pack,
    "--work",
    scratch.path("work"),
    "--layers",
    "2",
    "--vocabulary",
    "8000",
    "--epochs",
    "4",
  ]
  const first = kalbur(command)
  expect(first.status, first.stderr).toBe(0)
  expect(first.rows).toEqual([{ collection: "own-en", rows: 48, averagePrecision: 1 }])
  expect(JSON.parse(readFileSync(`${pack}/config.json`, "utf8"))).toMatchObject({
    num_hidden_layers: 2,
    vocab_size: 8000,
  })

  const unseen = [...sentences("yes", 5, 2), ...sentences("no", 5, 2), { text: CLAIMS.tr }]
  const scored = kalbur(["score", "--pack", pack], jsonLines(unseen)).rows
  expect(scored.map(({ flagged }) => flagged)).toEqual(unseen.map(({ label }) => label === "yes"))
  expect(scored.at(-1).reason).toBe("unsupported-language")

  const checksums = readFileSync(`${pack}/pack.json`, "utf8")
  expect(kalbur(command).stderr).toMatch(/teacher: already trained[^]*student: already trained/)
  expect(readFileSync(`${pack}/pack.json`, "utf8")).toBe(checksums)
})

test.each([
  ["text,label\nSome words here,maybe", /line 2 has the label "maybe"/],
  ["text,label\nSome words here,-1", /line 2 has the label "-1"/],
  ["text,lang\nSome words here,en", /line 2 has no "label" column/],
  ["text,label\nSome words here,1", /needs at least 20 check-worthy/],
])("bad labels are refused before any training: %j", (table, message) => {
  const { status, stderr } = kalbur(["train", scratch.write("bad.csv", table), "--out", scratch.path("none")])
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)])
})

test("a folder of other files is never overwritten", () => {
  expect(kalbur(["train", scratch.write("mine.csv", ""), "--out", scratch.path("")]).stderr).toMatch(
    /holds other files/,
  )
})
