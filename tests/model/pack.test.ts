import fc from "fast-check"
import { beforeAll, describe, expect, test } from "vitest"

import { SHIPPED_PACK } from "../../scripts/paths"
import { loadScorer, packIdOf } from "../../scripts/score/pack-folder"
import { readAll, ScorerPool } from "../../scripts/score/scorer-pool"
import { logit } from "../../src/core/metrics/probability"
import { dot } from "../../src/core/model/vectors"
import { cleanText } from "../../src/core/text/clean"
import { CHATTER, CLAIMS, GERMAN_CLAIM } from "../support/texts"

let scorer
beforeAll(async () => {
  scorer = await loadScorer(SHIPPED_PACK)
})

describe("a reading", () => {
  test("splits the score among the cleaned text's words", async () => {
    const words = Object.values(CLAIMS).flatMap((text) => text.split(" "))
    const extras = fc.array(fc.constantFrom(...words, "😀", "@ada", "#BudgetCuts", "漢字", "<s>"), { maxLength: 150 })
    await fc.assert(
      fc.asyncProperty(extras, async (extra) => {
        const text = [CLAIMS.en, ...extra].join(" ")
        const { assessment, words } = await scorer.read({ text, lang: "en" })
        fc.pre(assessment.score !== null)
        expect(words.map(({ word }) => word).join(" ")).toBe(cleanText(text))
        const rest = words.reduce((left, { share }) => left - share, logit(assessment.score))
        expect(Math.abs(rest)).toBeLessThan(1.5)
      }),
      { numRuns: 12 },
    )
  })

  test("of a long post credits the part that holds the claim", async () => {
    const { words } = await scorer.read({ text: `${`${CHATTER.en} `.repeat(25)}${CLAIMS.en}` })
    const top = words.reduce((a, b) => (b.share > a.share ? b : a))
    expect(CLAIMS.en).toContain(top.word)
    expect(words[0].share).toBe(0)
  })

  test("has the embedding that embed gives, and none where the model abstains", async () => {
    expect((await scorer.read({ text: CLAIMS.tr })).embedding).toEqual(await scorer.embed(CLAIMS.tr))
    expect(await scorer.read({ text: GERMAN_CLAIM })).toMatchObject({ words: [], embedding: null })
  })
})

test.each(["", "🙂", "word", GERMAN_CLAIM, CLAIMS.ar.repeat(99)])(
  "any text embeds to a unit vector: %#",
  async (text) => {
    const embedding = await scorer.embed(text)
    expect(dot(embedding, embedding)).toBeCloseTo(1, 5)
  },
)

test("the pool's readings are the scorer's, and its native embeddings nearly so", async () => {
  const row = { text: CLAIMS.ar }
  for await (const { reading } of readAll([row], SHIPPED_PACK, 1)) expect(reading).toEqual(await scorer.read(row))
  const pool = new ScorerPool("embedding", { pack: SHIPPED_PACK, threads: 1 })
  const embedding = await pool.ask(row).finally(() => pool.stop())
  expect(dot(embedding, await scorer.embed(row.text))).toBeGreaterThan(0.99)
})

test("a pack's id is known without loading it", async () => {
  expect(await packIdOf(SHIPPED_PACK)).toBe(scorer.packId)
})

// A tiny pack that the first release trained, and the score that it gave.
test("a pack of format 1 scores as it did, with no signals, and with its word vector for an embedding", async () => {
  const old = await loadScorer("tests/model/format-1")
  const { assessment, embedding, wordVector } = await old.read({ text: "The minister raised the tax by ten percent" })
  expect(assessment.score).toBeCloseTo(0.39725, 6)
  expect(Object.keys(assessment)).toEqual(["lang", "score", "threshold", "rankScore", "partial"])
  expect(dot(embedding, wordVector)).toBeCloseTo(Math.sqrt(dot(wordVector, wordVector)), 5)
  expect(old.packId).not.toBe(scorer.packId)
})
