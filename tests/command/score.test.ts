import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { text } from "node:stream/consumers"

import { describe, expect, test } from "vitest"

import { COMMAND, SHIPPED_PACK } from "../../scripts/paths"
import { loadScorer } from "../../scripts/score/pack-folder"
import { distanceToThreshold, isFlagged } from "../../src/core/model/assessment"
import { jsonLines, kalbur, scratchFolder } from "../support/command"
import { CHATTER, CLAIMS, GERMAN_CLAIM } from "../support/texts"

const scratch = scratchFolder()
const TEXTS = [...Object.values(CLAIMS), ...Object.values(CHATTER)]
const scoreTexts = (texts, ...args) => kalbur(["score", ...args], jsonLines(texts.map((text) => ({ text })))).rows

function expectFailure({ status, stderr }, message) {
  expect(stderr).toMatch(message)
  expect(stderr.trim().split("\n")).toHaveLength(1)
  expect(status).toBe(1)
}

describe("kalbur score", () => {
  test("flags claims and not chatter, in order, in three languages", () => {
    expect(kalbur(["score", scratch.write("posts.txt", TEXTS.join("\n"))]).rows).toEqual(
      ["tr", "ar", "en", "tr", "ar", "en"].map((lang, at) => ({
        id: String(at + 1),
        lang,
        score: expect.any(Number),
        flagged: at < 3,
      })),
    )
  })

  test("abstains with a reason and drops no row", () => {
    const rows = scoreTexts(
      ["", null, "😂 @river https://example.org/a", "Government", GERMAN_CLAIM, "word ".repeat(30_000), CLAIMS.en],
      "--threads",
      "1",
    )
    expect(rows.map(({ reason }) => reason)).toEqual([
      "no-words",
      "no-words",
      "no-words",
      "too-short",
      "unsupported-language",
      "too-long",
      undefined,
    ])
    expect(rows[4]).toEqual({ id: "5", lang: "de", score: null, flagged: false, reason: "unsupported-language" })
  })

  test("finds a claim late in a long post, and says when it read only a part", () => {
    const [padding, late, endless] = scoreTexts([
      `${CHATTER.en} `.repeat(12),
      `${CHATTER.en} `.repeat(12) + `${CLAIMS.en} `.repeat(4),
      `${CLAIMS.en} `.repeat(200),
    ])
    expect([padding.flagged, late.flagged]).toEqual([false, true])
    expect([late.partial, endless.partial]).toEqual([undefined, true])
  })

  test("a score depends on neither its neighbours nor its thread", () => {
    const alone = scoreTexts(TEXTS).map(({ score }) => score)
    const many = scoreTexts(Array(20).fill(TEXTS).flat(), "--threads", "3")
    expect(many.map(({ score }) => score)).toEqual(Array(20).fill(alone).flat())
  })

  test("agrees with the extension's runtime on every badge, and with --exact on every score", async () => {
    const scorer = await loadScorer(SHIPPED_PACK)
    // Cuts of a claim run into chatter, so that scores fall on both sides of each threshold and close to it.
    const texts = Object.keys(CLAIMS).flatMap((lang) => {
      const words = `${CLAIMS[lang]} ${CHATTER[lang]}`.split(" ")
      return words.flatMap((_, at) => [5, 8, 12].map((length) => words.slice(at, at + length).join(" ")))
    })
    const expected = []
    for (const text of texts) expected.push(await scorer.assess({ text }))
    const printed = expected.map(({ score }) => score && Number(score.toFixed(6)))
    const scores = (rows) => rows.map(({ score }) => score)
    expect(scores(scoreTexts(texts, "--exact"))).toEqual(printed)

    const quick = scores(scoreTexts(texts))
    const isClose = (_, at) => printed[at] !== null && distanceToThreshold(expected[at], "balanced") < 0.07
    expect(printed.filter(isClose).length).toBeGreaterThan(0)
    expect(quick.filter(isClose)).toEqual(printed.filter(isClose))
    quick.forEach((score, at) => expect(Math.abs(score - printed[at])).toBeLessThan(0.05))
    for (const sensitivity of ["low", "high"]) {
      const rows = scoreTexts(texts, "--sensitivity", sensitivity)
      expect(scores(rows)).toEqual(quick)
      expect(rows.map(({ flagged }) => flagged)).toEqual(expected.map((result) => isFlagged(result, sensitivity)))
    }
  })

  test("names the cause when the model's process is killed", async () => {
    const child = spawn(process.execPath, [COMMAND, "score"])
    child.stdin.write(`${CLAIMS.en}\n`)
    await once(child.stdout, "data")
    process.kill(Number(execFileSync("pgrep", ["-P", String(child.pid)])), "SIGKILL")
    child.stdin.end(`${CLAIMS.tr}\n`)
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")])
    expectFailure({ status, stderr }, /the model stopped with SIGKILL/)
  })

  test("answers a row before its input ends, and stops quietly when its reader does", async () => {
    const child = spawn(process.execPath, [COMMAND, "score"])
    child.stdin.write(`${CLAIMS.en}\n`)
    const [first] = await once(child.stdout, "data")
    expect(JSON.parse(first)).toMatchObject({ id: "1", flagged: true })
    child.stdout.destroy()
    child.stdin.end(`${CLAIMS.tr}\n`)
    expect(await once(child, "exit")).toEqual([0, null])
  })

  test("keeps ids as text in a spreadsheet and on a terminal", () => {
    const input = jsonLines([{ id: "=1+1", text: "\u001b[2J" }])
    expect(kalbur(["score", "--format", "csv"], input).stdout).toMatch(/^id,lang,score,flagged,reason,partial\n'=1\+1,/)
    expect(kalbur(["score", "--format", "table"], input).stdout).not.toContain("\u001b")
  })

  test("prints the good rows before a bad one, then names its line", () => {
    const result = kalbur(["score"], `${jsonLines(TEXTS.map((text) => ({ text })))}\n{broken`)
    expect(result.rows).toHaveLength(6)
    expectFailure(result, /standard input: line 7 is not valid JSON/)
  })

  test("names a missing file or column", () => {
    expectFailure(kalbur(["score", scratch.path("absent.csv")]), /absent\.csv: there is no such file/)
    expectFailure(kalbur(["score", scratch.write("a.csv", "id,words\n1,x")]), /no "text" column/)
  })
})

describe("a pack is refused when", () => {
  const edit = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")))

  test.each([
    [
      "its model is cut short",
      (pack) => truncateSync(join(pack, "onnx/model_quantized.onnx"), 1000),
      /model_quantized\.onnx does not match its checksum/,
    ],
    [
      "its calibration is edited",
      (pack) => edit(join(pack, "calibration.json"), (text) => text.replace("0.", "0.0")),
      /calibration\.json does not match/,
    ],
    ["a file is missing", (pack) => rmSync(join(pack, "tokenizer.json")), /cannot read tokenizer\.json/],
    ["its manifest is garbage", (pack) => edit(join(pack, "pack.json"), () => "<html>"), /pack\.json is not valid/],
    ["it comes from a later version", (pack) => edit(join(pack, "pack.json"), () => '{"format":99}'), /has format 99/],
    ["it is not there", (pack) => rmSync(pack, { recursive: true }), /no such model pack/],
  ])("%s", (_, damage, message) => {
    const pack = scratch.path("pack")
    cpSync(SHIPPED_PACK, pack, { recursive: true })
    damage(pack)
    const result = kalbur(["score", "--pack", pack], CLAIMS.en)
    expectFailure(result, message)
    expect(result.stdout).toBe("")
  })
})

test("kalbur rank gives the same rows, the encoder's top ten first and abstentions last", () => {
  const input = jsonLines(
    ["", ...TEXTS.flatMap((text) => [text, text.slice(0, 30), text.slice(12)])].map((text) => ({ text })),
  )
  const scored = kalbur(["score"], input).rows
  const ranked = kalbur(["rank"], input).rows
  expect(ranked).toEqual(ranked.map(({ id }, at) => ({ ...scored[id - 1], rank: at + 1 })))
  expect(new Set(ranked.map(({ id }) => id)).size).toBe(scored.length)
  expect(ranked.slice(0, 10).map(({ id }) => id)).toEqual(
    scored
      .toSorted((a, b) => b.score - a.score)
      .slice(0, 10)
      .map(({ id }) => id),
  )
  expect(ranked.at(-1).score).toBeNull()
})
