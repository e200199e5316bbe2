import { beforeAll, describe, expect, test } from "vitest"

import { writtenExamples } from "../../scripts/datasets/written"
import { SHIPPED_PACK } from "../../scripts/paths"
import { loadScorer } from "../../scripts/score/pack-folder"
import { isFlagged } from "../../src/core/model/assessment"
import { cleanText } from "../../src/core/text/clean"
import { TwinIndex } from "../../src/core/text/near-duplicates"
import { POSTS } from "./behaviour-posts"

let scorer
beforeAll(async () => {
  scorer = await loadScorer(SHIPPED_PACK)
})

describe.each(Object.entries(POSTS))("the shipped pack in %s", (lang, { quiet, claims, swaps }) => {
  const assess = (text) => scorer.assess({ text, lang })
  const all = [...Object.values(quiet).flat(), ...Object.values(claims)]

  test("was not trained on these posts", () => {
    const written = new TwinIndex(writtenExamples().map(({ text }) => text))
    expect(all.filter((text) => written.hasTwin(cleanText(text)))).toEqual([])
  })

  test.each(Object.entries(quiet))("leaves each %s unflagged", async (_, texts) => {
    for (const text of texts) {
      const assessment = await assess(text)
      expect([assessment.lang, assessment.reason, isFlagged(assessment, "balanced")], text).toEqual([
        lang,
        undefined,
        false,
      ])
    }
  })

  test.each(Object.entries(claims))("flags the claim about %s, as a verifiable one", async (_, text) => {
    const assessment = await assess(text)
    expect([isFlagged(assessment, "balanced"), assessment.claim > 0.5]).toEqual([true, true])
  })

  test("finds less harm in a greeting than in any of the claims", async () => {
    const { harm } = await assess(quiet.greeting[0])
    for (const text of Object.values(claims)) expect((await assess(text)).harm).toBeGreaterThan(harm)
  })

  test("is not moved by a link, a mention or an emoji", async () => {
    for (const text of all) {
      const { score } = await assess(text)
      for (const changed of [`${text} https://t.co/a1B2c3`, `@deniz_k ${text}`, `🚨 ${text} 😡`])
        expect((await assess(changed)).score).toBe(score)
    }
  })

  test.each(swaps)("is barely moved by a rival's name: %s", async (text, ...names) => {
    const [one, other] = [await assess(text.replace("{}", names[0])), await assess(text.replace("{}", names[1]))]
    expect(Math.abs(one.score - other.score)).toBeLessThan(0.08)
  })
})
