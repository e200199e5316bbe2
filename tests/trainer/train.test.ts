import { mkdirSync, readFileSync } from "node:fs"

import { stringify } from "csv-stringify/sync"
import fc from "fast-check"
import { expect, test } from "vitest"

import { runProgram } from "../../scripts/run-program"
import { wasmRuntime, packFilesIn } from "../../scripts/score/pack-folder"
import { PYTHON_SOURCE, trainerPython } from "../../scripts/train/python-environment"
import { refiningRow } from "../../scripts/train/refining-row"
import { Encoder } from "../../src/core/model/encoder"
import { readEncoderFiles } from "../../src/core/model/pack"
import { jsonLines, kalbur, scratchFolder } from "../support/command"
import { CLAIMS } from "../support/texts"

const scratch = scratchFolder()
// Two layers of random weights and a WordPiece vocabulary: the architecture of BERTurk, AraBERT and mBERT.
const TINY_BERT = "tests/trainer/tiny-bert"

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

test("a whole BERT is fine-tuned into a pack, which is then judged only on rows that it has not seen", () => {
  const labels = scratch.write(
    "labels.jsonl",
    jsonLines(
      [...sentences("yes", 60, 1), ...sentences("no", 60, 1)].map((row, at) => ({
        ...row,
        split: at % 6 ? "train" : "Test",
      })),
    ),
  )
  const pack = scratch.path("whole")
  const method = ["--method", `encoder-graded:${TINY_BERT}`, "--epochs", "20"]
  const { status, stderr } = kalbur(["train", labels, ...method, "--out", pack, "--work", scratch.path("whole-work")])
  expect([status, stderr]).toEqual([0, expect.not.stringMatching(/student/)])
  const judged = kalbur(["eval", labels, "--pack", pack])
  expect(judged.stderr).toMatch(/not testing on 100 of 120 rows that the model trained on/)
  expect(judged.rows[0].averagePrecision).toBeGreaterThan(0.9)
})

test("the refining stage narrows a student, and adds a harm signal that follows its labels", async () => {
  const rows = (count, seed) =>
    ["yes", "no"].flatMap((label) =>
      sentences(label, count, seed).map(({ text }) => ({ text, target: Number(label === "yes"), claim: 1, offset: 0 })),
    )
  const refining = rows(1000, 3).map((row) =>
    refiningRow(row.text, { ...row, harm: 1 - row.target, domain: "en", keeps_meaning: true }),
  )
  const pairs = refining.slice(0, 32).map((row) => [row, { ...row, text: `${row.text} soup` }])
  const job = {
    recipe: { encoder: TINY_BERT, layers: 1, vocabulary: 5000, epochs: 1, max_tokens: 32, seed: 1 },
    rows: rows(320, 3),
    held_out: rows(4, 4),
    refining: { teachers: { en: TINY_BERT }, rows: refining, paraphrases: pairs, swaps: pairs },
  }
  const trained = async (name, fields) => {
    mkdirSync(scratch.path(name))
    scratch.write(`${name}/job.json`, JSON.stringify({ ...job, ...fields }))
    const folders = [scratch.path(name), scratch.path(`${name}/pack`)]
    await runProgram("the trainer", await trainerPython(), [`${PYTHON_SOURCE}/train.py`, ...folders])
    return readEncoderFiles(packFilesIn(folders[1]))
  }

  const whole = await trained("all-stages")
  const encoder = await Encoder.create(wasmRuntime(), whole)
  for (const { text, target } of rows(3, 5)) {
    const { logit, harmLogit } = await encoder.encode(text)
    expect([logit > 0, harmLogit < 0]).toEqual([target === 1, target === 1])
  }
  const shape = JSON.parse(readFileSync(scratch.path("all-stages/pack/config.json"), "utf8"))
  expect(shape.intermediate_size).toBe(2 * shape.hidden_size)

  const fromStudent = await trained("last-stage", { student: scratch.path("all-stages/student") })
  expect(fromStudent.model.equals(whole.model)).toBe(true)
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
