import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"

import { distance } from "fastest-levenshtein"
import { beforeAll, describe, expect, test } from "vitest"

import { publishedSources } from "../../scripts/datasets/fetch"
import { DataFolder } from "../../scripts/datasets/data-folder"
import { labelledTweets } from "../../scripts/datasets/labelled"
import { testTexts, tweetTestSets } from "../../scripts/datasets/test-sets"
import { REFERENCE } from "../../scripts/paths"
import { pooledTrainingData } from "../../scripts/train/training-data"
import { sha256 } from "../../src/core/model/pack"
import { cleanText } from "../../src/core/text/clean"
import { kalbur, scratchFolder } from "../support/command"

const scratch = scratchFolder()
const folder = join(REFERENCE, "data")
const words = (text) =>
  text
    .toLocaleLowerCase("tr")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()

describe.runIf(existsSync(folder))("the public collections", () => {
  const data = new DataFolder(folder)
  let seen
  beforeAll(() => {
    const { rows: taught, heldOut, everyday, refining } = pooledTrainingData(data)
    const rows = [taught, refining.rows, ...refining.paraphrases, ...refining.swaps].flat()
    seen = { rows, heldOut, all: [...new Set([...rows, ...heldOut, ...everyday].map(({ text }) => words(text)))] }
  })

  test("the test sets have their published positives", () => {
    expect(tweetTestSets(data).map(({ rows }) => rows.filter((row) => row.checkWorthy).length)).toEqual([
      146, 183, 242, 60,
    ])
  })

  test("the pinned checksums are those of the files", async () => {
    for (const source of publishedSources())
      expect(await sha256(readFileSync(join(folder, source.file)))).toBe(source.sha256)
  })

  // Over ten random splits by claim, scikit-learn's defaults give 0.545 and 0.548, with a standard deviation of 0.04.
  test("the bags of words land near scikit-learn's figures on TrClaim-19", () => {
    const { rows } = kalbur([
      "eval",
      "--data",
      folder,
      "--task",
      "trclaim19",
      "--folds",
      "6",
      "--method",
      "bow-lr",
      "bow-svm",
    ])
    expect(rows.map((row) => row.averagePrecision)).toEqual([expect.closeTo(0.545, 1.4), expect.closeTo(0.548, 1.4)])
  })

  test("the English tables come out the same from a pack and from its stored runs", () => {
    const tables = (...source) => kalbur(["tables", "--data", folder, "--task", "ct20-en-dev", ...source]).rows
    const essence = (rows) =>
      rows.map(({ table, method, averagePrecision, versus }) => [table, method, averagePrecision, versus])
    const fresh = tables("--write-runs", scratch.path("runs"))
    expect(fresh.map(({ table }) => table)).toEqual([
      ...Array(8).fill("systems"),
      ...Array(8).fill("ablation"),
      "hybrid",
    ])
    expect(essence(tables("--runs", scratch.path("runs")))).toEqual(essence(fresh))
  })

  test("no test text, and no held-out text, is trained on", () => {
    const tests = new Set(testTexts(data).map(words))
    expect(labelledTweets(data).train.filter(({ text }) => tests.has(words(text))).length).toBeGreaterThan(10)
    expect(seen.all.filter((text) => tests.has(text))).toEqual([])
    const heldOut = new Set(seen.heldOut.map(({ text }) => words(text)))
    expect(seen.rows.filter(({ text }) => heldOut.has(words(text)))).toEqual([])
  })

  // Edit distance is a second opinion: the filter itself compares word pairs.
  test("no text within a tenth of a test tweet's letters is trained on", () => {
    const tweets = tweetTestSets(data).flatMap(({ rows }) => rows.map(({ text }) => words(cleanText(text))))
    const pieces = (text) => Array.from({ length: text.length - 8 }, (_, at) => text.slice(at, at + 9))
    // With under one edit in ten letters, some run of nine letters is untouched.
    const holders = new Map()
    for (const tweet of tweets)
      for (const piece of pieces(tweet)) holders.set(piece, [...(holders.get(piece) ?? []), tweet])
    const near = seen.all.filter((text) =>
      [...new Set(pieces(text).flatMap((piece) => holders.get(piece) ?? []))].some(
        (tweet) =>
          Math.abs(tweet.length - text.length) < tweet.length / 10 && distance(tweet, text) < tweet.length / 10,
      ),
    )
    expect(near).toEqual([])
  })

  test(
    "kalbur eval: the pack beats the lexical floor on four test sets, meets it on TrClaim-19, keeps everyday posts quiet, and treats rivals alike",
    { timeout: 900_000 },
    () => {
      const results = Object.fromEntries(kalbur(["eval", "--data", folder]).rows.map((row) => [row.set, row]))
      const floors = {
        "CheckThat! 2021 Turkish": 0.474,
        "CheckThat! 2021 Arabic": 0.534,
        "CheckThat! 2020 English": 0.59,
        "CheckThat! 2020 debates": 0.086,
      }
      for (const [set, floor] of Object.entries(floors))
        expect(results[set].averagePrecision, set).toBeGreaterThan(floor)
      expect(results["TrClaim-19"].averagePrecision).toBeGreaterThan(0.604 - 0.01)
      for (const lang of ["tr", "ar", "en"]) {
        expect(results[`everyday posts, ${lang}`].flaggedShare, lang).toBeLessThan(0.05)
        expect(results[`name swaps, ${lang}, untrained names`].meanShift, lang).toBeLessThan(0.05)
      }
    },
  )
})
