import fc from "fast-check"
import { expect, test } from "vitest"

import { KeySet } from "../../scripts/corpus/engines/key-set"
import { textKey } from "../../src/core/posts/text-key"
import { ranking } from "../../src/core/selection/ranking"
import { Selector } from "../../src/core/selection/selector"
import { DistinctTexts, similarity } from "../../src/core/selection/similarity"
import { MOST_BYTES_PER_CHARACTER, searchText, writeSearchText } from "../../src/core/text/search-words"

test.each([
  ["İSTANBUL'da IĞDIR, Iğdır ve i̇zmir", "istanbul da igdir igdir ve izmir"],
  ["RT @a_b: #Seçim_2019 &amp; %3,5 https://t.co/x @ad.bsky.social 😀", "secim 2019 3 5"],
  ["أَحْمَد إلى المـــدرسة ٢٠٢٠ ﻻ ٱل کی", "احمد الي المدرسه 2020 لا ال كي"],
  ["𝐁𝐮𝐠𝐮𝐧 se\u00ADçim", "bugun secim"],
  ['title:"zam" AND (a OR -b)^2 ~1 *', "title zam and a or b 2 1"],
])("the words of %s", (text, words) => expect(searchText(text)).toBe(words))

test("every character gives only letters, digits and spaces, within the room kept for it", () => {
  const bytes = new Uint8Array(100)
  for (let code = 0; code <= 0xffff; code++) {
    const end = writeSearchText(String.fromCharCode(code), bytes, 0)
    if (end > MOST_BYTES_PER_CHARACTER || /[^\p{L}\p{N} ]/u.test(searchText(String.fromCharCode(code))))
      expect.fail(`U+${code.toString(16)}`)
  }
})

test("text keys stay as corpora have stored them", () => {
  expect(["", "Su faturası arttı", "صباح الخير"].map(textKey)).toMatchInlineSnapshot(`
    [
      1567440849366072,
      1375392684662251,
      5324747508841827,
    ]
  `)
})

test("copies of a text share their key, whatever their links and mentions", () => {
  const keys = ["Zam geldi", "RT @a: Zam geldi https://t.co/1", "@a @b Zam geldi", "Zam gelmedi"].map(textKey)
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, false])
})

test("a key set agrees with JavaScript's own as it grows", () => {
  const [ours, reference] = [new KeySet(), new Set()]
  for (let at = 0; at < 200_000; at++) {
    const key = textKey(String(at % 150_000))
    if (ours.add(key) === reference.has(key)) expect.fail(`at ${at}`)
    reference.add(key)
  }
  expect(reference.size).toBe(150_000)
})

test("ruling pairs out by shared runs gives the answers of comparing them all", () => {
  const letters = fc.string({ unit: fc.constantFrom(..."abcم "), maxLength: 40, size: "max" })
  const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(2), fc.constantFrom("", "x", "ab")), { maxLength: 6 })
  fc.assert(
    fc.property(letters, fc.array(edits), fc.constantFrom(0.5, 0.8, 0.9, 1), (base, variants, threshold) => {
      const [distinct, kept] = [new DistinctTexts(threshold), []]
      for (const changes of variants) {
        const text = changes.reduce((now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut), base)
        const isNew = kept.every((other) => similarity(text, other) < threshold)
        expect(distinct.admit(text)).toBe(isNew)
        if (isNew) kept.push(text)
      }
    }),
  )
})

test("a similarity of exactly the threshold is too similar", () => {
  const distinct = new DistinctTexts(0.8)
  expect(["abcdefghij", "abcdefghxx", "abcdefgxxx"].map((text) => distinct.admit(text))).toEqual([true, false, true])
})

test("a ranking gives every hit once, with equal scores together, however shallow its first search", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 9 }), { size: "large" }),
      fc.integer({ min: 1, max: 5 }),
      async (scores, depth) => {
        const hits = scores.map((score, key) => ({ key, score })).sort((a, b) => b.score - a.score)
        const groups = []
        for await (const group of ranking(async (most) => hits.slice(0, most), depth)) groups.push(group)
        expect(groups.flat()).toEqual(hits)
        expect(groups).toHaveLength(new Set(scores).size)
      },
    ),
  )
})

const [A, B, C, D] = [
  "köprü geçiş ücreti iki katına çıktı",
  "yeni havalimanı dün açıldı",
  "buğday ithalatı rekor kırdı",
  "okullar erken tatil",
]
async function picks(compare, rankings) {
  const selector = new Selector({ perClaim: 3, similarity: 0.8, compare })
  const ranks = []
  for (const texts of rankings)
    ranks.push((await selector.pick(texts.map((text) => ({ text })))).map(({ rank }) => rank))
  return ranks
}

test("by default a post must differ from all selected; in the paper, only from its neighbour", async () => {
  const rankings = [
    [A, `@biri ${A.toLocaleUpperCase("tr")}!!! https://t.co/x`, B, `${A} ya`, C, D],
    [B, D],
  ]
  expect(await picks("all", rankings)).toEqual([[1, 3, 5], [2]])
  expect(await picks("neighbour", rankings)).toEqual([
    [1, 3, 4],
    [1, 2],
  ])
})
