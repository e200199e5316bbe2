import { beforeAll, describe, expect, test } from "vitest"

import { SHIPPED_PACK } from "../../scripts/paths"
import { loadScorer, packIdOf } from "../../scripts/score/pack-folder"
import { readAll, ScorerPool } from "../../scripts/score/scorer-pool"
import { keywordsOf } from "../../src/core/model/keywords"
import { dot } from "../../src/core/model/vectors"
import { CHATTER, CLAIMS, GERMAN_CLAIM } from "../support/texts"

let scorer
beforeAll(async () => {
  scorer = await loadScorer(SHIPPED_PACK)
})

describe("the keywords", () => {
  const keywords = (text) => keywordsOf({ text, lang: "en" }, (input) => scorer.assess(input))

  test("are the claim's words, not the chatter's around it", async () => {
    const found = await keywords("Good morning friends, unemployment rose 45% last year, have a lovely day")
    expect(found).toEqual(expect.arrayContaining(["unemployment", "45%"]))
    expect(found.filter((word) => ["Good", "morning", "friends", "lovely"].includes(word))).toEqual([])
  })

  test("of a long post come from the part that holds the claim", async () => {
    const found = await keywords(`${`${CHATTER.en} `.repeat(25)}${CLAIMS.en}`)
    expect(found.filter((word) => CLAIMS.en.includes(word)).length).toBeGreaterThanOrEqual(4)
  })

  test.each(["", "🙂", "word", GERMAN_CLAIM])("are none where the model abstains: %j", async (text) => {
    expect(await keywords(text)).toEqual([])
  })
})

test("a reading has the embedding that embed gives, and none where the model abstains", async () => {
  expect((await scorer.read({ text: CLAIMS.tr })).embedding).toEqual(await scorer.embed(CLAIMS.tr))
  expect(await scorer.read({ text: GERMAN_CLAIM })).toMatchObject({ embedding: null })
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
