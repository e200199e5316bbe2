import fc from "fast-check"
import { describe, expect, test } from "vitest"

import { cleanText } from "../../src/core/text/clean"
import { identifyLanguage } from "../../src/core/text/identify-language"
import { foldedWords, TwinIndex } from "../../src/core/text/near-duplicates"
import { CHATTER, CLAIMS, GERMAN_CLAIM } from "../support/texts"

describe("cleanText", () => {
  test.each([
    ["RT @mill_pond: Rents rose 4.5%\n\nhttps://t.co/abc", "Rents rose 4.5%"],
    ["See example.org/news/2… and/or 3/4 of it", "See and/or 3/4 of it"],
    ["Awww.So sad www.example.org", "Awww.So sad"],
    ["Write to desk@example.org", "Write to desk@example.org"],
    ["#SuFaturası ve #أسعار_الوقود", "Su Faturası ve أسعار الوقود"],
    ["ارتـــفعت بِنسبة ٣٠٪ و ۴", "ارتفعت بنسبة 30٪ و 4"],
    ["𝐁𝐨𝐥𝐝 &amp; “plain” 👩🏽‍💻🇹🇷", 'Bold & "plain"'],
    ["İstanbul’da ılık".normalize("NFD"), "İstanbul'da ılık"],
  ])("%s", (text, cleaned) => expect(cleanText(text)).toBe(cleaned))

  test("links, mentions and emoji never change what the model sees", () => {
    const decoration = fc.oneof(fc.webUrl(), fc.stringMatching(/^@\w{1,15}$/), fc.constantFrom("😂", "❤️", "🇹🇷", "👍🏾"))
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.values(CLAIMS)),
        fc.array(decoration),
        fc.array(decoration),
        (text, before, after) => {
          expect(cleanText([...before, text, ...after].join(" "))).toBe(cleanText(text))
        },
      ),
    )
  })

  test("any string comes out as one trimmed line", () => {
    fc.assert(fc.property(fc.string({ unit: "binary" }), (text) => !/^\s|\s$|\s\s|\p{Cc}/u.test(cleanText(text))))
  })
})

describe("identifyLanguage", () => {
  test.each([...Object.entries(CLAIMS), ...Object.entries(CHATTER)])("detects %s", (lang, text) => {
    for (const declared of [undefined, "", "und", "qme", "zxx", "art", "NA", "Turkish?"]) {
      expect(identifyLanguage(cleanText(text), declared)).toBe(lang)
    }
  })

  test.each(["TR", "tr-TR", "tr_CY", "tur", " tr "])("prefers the declared %j", (tag) => {
    expect(identifyLanguage("Merkez faiz", tag)).toBe("tr")
  })

  test("names other languages rather than the nearest of ours", () => {
    expect(identifyLanguage(GERMAN_CLAIM)).toBe("de")
    expect(identifyLanguage("دولت اعلام کرد که قیمت بنزین از هفته آینده افزایش می‌یابد")).toBe("fa")
  })

  test("overrules a tag only in a clear case", () => {
    expect(identifyLanguage(GERMAN_CLAIM, "en")).toBe("de")
    expect(identifyLanguage(CLAIMS.tr, "en")).toBe("tr")
    expect(identifyLanguage("Vandenberg won Utrecht", "en")).toBe("en")
  })

  test("distrusts a declared language in the wrong script", () => {
    expect(identifyLanguage("Правительство повысило налоги в этом году", "en")).toBe("ru")
    expect(identifyLanguage(CLAIMS.ar, "tr")).toBe("ar")
  })
})

describe("TwinIndex", () => {
  const index = new TwinIndex([...Object.values(CLAIMS), "Thank you."])

  test.each([
    CLAIMS.tr.toLocaleUpperCase("tr"),
    CLAIMS.en.slice(0, 60),
    `Unbelievable. ${CLAIMS.en.replace("40%", "45%")} Share this!`,
    CLAIMS.ar.replaceAll("ة", "ه").replaceAll("أ", "ا"),
    "THANK YOU!",
  ])("finds %s", (text) => expect(index.hasTwin(text)).toBe(true))

  test.each([...Object.values(CHATTER), "Thank you all for coming out tonight", ""])("leaves %j", (text) => {
    expect(index.hasTwin(text)).toBe(false)
  })

  test("every text with a word is its own twin", () => {
    fc.assert(
      fc.property(
        fc.string({ unit: "grapheme" }),
        (text) => new TwinIndex([text]).hasTwin(text) === foldedWords(text).length > 0,
      ),
    )
  })
})
