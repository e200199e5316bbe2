import fc from "fast-check"
import { expect, test } from "vitest"

import { MOST_TEXT_CHARACTERS, sentencesOf } from "../../src/core/text/sentences"

const texts = (text) => sentencesOf(text).map(({ text }) => text)

test.each([
  [
    "Mr. Arden left the U.S. Senate. Prices rose 3.5 percent!",
    ["Mr. Arden left the U.S. Senate.", "Prices rose 3.5 percent!"],
  ],
  [
    "Doç. Dr. Kaya 2. Dünya Savaşı’nı anlattı. Kim dinledi?",
    ["Doç. Dr. Kaya 2. Dünya Savaşı’nı anlattı.", "Kim dinledi?"],
  ],
  ["هل ارتفعت الأسعار؟ قال د. سمير إنها تضاعفت.", ["هل ارتفعت الأسعار؟", "قال د. سمير إنها تضاعفت."]],
  ["A title\r\n\r\nThe line was\r\nwrapped here. Next.", ["A title", "The line was wrapped here.", "Next."]],
  [
    "1\n00:00:01,000 --> 00:00:03,000\nWe built ten\n\n2\n00:00:03,000 --> 00:00:05,000\nNew schools.\n",
    ["We built ten New schools."],
  ],
  ["Enflasyon yüzde 85. Hükümet sessiz kaldı.", ["Enflasyon yüzde 85.", "Hükümet sessiz kaldı."]],
  ["No. I cut taxes at No. 10 myself.", ["No.", "I cut taxes at No. 10 myself."]],
  [
    "17:30 itibarıyla 40 sandık açıldı.\n[00:12] Sayım sürüyor.",
    ["17:30 itibarıyla 40 sandık açıldı.", "Sayım sürüyor."],
  ],
  ["YSK: Sayım bitti.\nMuhalefet itiraz etti.", ["YSK: Sayım bitti.", "Muhalefet itiraz etti."]],
  ["0:01\nwe built ten\n0:04\nnew schools", ["we built ten new schools"]],
])("splits %j", (text, sentences) => expect(texts(text)).toEqual(sentences))

test.each(["\n", " "])("names the speakers of a transcript whose turns are joined by %j", (between) => {
  const turns = ["ARDEN: Taxes fell. Jobs grew. (APPLAUSE)", "MS. VALE: They did not."]
  expect(sentencesOf(turns.join(between))).toEqual([
    { speaker: "ARDEN", text: "Taxes fell." },
    { speaker: "ARDEN", text: "Jobs grew." },
    { speaker: "MS. VALE", text: "They did not." },
  ])
})

test("keeps the words before a colon that name no speaker", () => {
  const text = "قال الوزير: ارتفعت الأجور بنسبة 40 في المئة."
  expect(texts(text)).toEqual([text])
})

test("loses no word, and cuts a text that has no full stops", () => {
  const pieces = fc.array(fc.constantFrom("oy ", "Bakan ", "سعر ", "12 ", "son. ", "mi? ", "\n"), {
    maxLength: 600,
    size: "max",
  })
  fc.assert(
    fc.property(pieces, (pieces) => {
      const words = (text) => text.match(/\S+/g) ?? []
      expect(words(texts(pieces.join("")).join(" "))).toEqual(words(pieces.join("")))
    }),
  )
  expect(Math.max(...texts("and so on ".repeat(500)).map(({ length }) => length))).toBeLessThanOrEqual(300)
})

test("refuses a text past the limit", () => {
  expect(() => sentencesOf("a".repeat(MOST_TEXT_CHARACTERS + 1))).toThrow("longer than 500,000 characters")
})
