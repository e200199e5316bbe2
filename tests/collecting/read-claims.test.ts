import fc from "fast-check"
import { describe, expect, test } from "vitest"
import writeXlsx from "write-excel-file/node"

import { isoDate } from "../../src/core/claims/dates"
import { isAboutMedia } from "../../src/core/claims/media"
import { readClaims } from "../../src/core/claims/read-claims"
import { jsonLines } from "../support/command"

async function* inChunks(content, size) {
  const bytes = Buffer.from(content)
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
}
const read = (name, content, options = {}, size = 65_536) => readClaims(name, inChunks(content, size), options)

const REVIEW = {
  "@type": "ClaimReview",
  claimReviewed: "Owls &amp; bats can <b>vote</b> now",
  url: " https://checkers.example/owls?a=1&copy=2 ",
  datePublished: "2024-03-05T23:30:00-0500",
  author: { "@type": "Organization", name: "Checkers" },
  reviewRating: { ratingValue: 1, alternateName: "False" },
  itemReviewed: { author: { name: "A mayor" }, datePublished: "2020-01-01" },
}
const CLAIM = {
  id: "ca599de27b604d7c1",
  text: "Owls & bats can vote now",
  publisher: "Checkers",
  verdict: "False",
  date: "2024-03-05",
  url: "https://checkers.example/owls?a=1&copy=2",
}
const GOOGLE = {
  text: CLAIM.text,
  claimReview: [
    { publisher: { name: "Checkers" }, url: CLAIM.url, reviewDate: "2024-03-05T00:00:00Z", textualRating: "False" },
  ],
}
const cells = [CLAIM.text, "Checkers", "False", "5.3.2024", CLAIM.url]

test.each([
  ["one ClaimReview", "a.json", JSON.stringify(REVIEW)],
  ["one that starts on its first line", "a.json", JSON.stringify(REVIEW).replaceAll(',"', ',\n"')],
  ["one that closes on its second line", "a.json", JSON.stringify(REVIEW).replace(/}$/, "\n  }")],
  ["a list with other markup", "a.json", JSON.stringify([{ "@type": "WebSite", name: "Site" }, REVIEW], null, 2)],
  [
    "a graph with references and lists",
    "a.jsonld",
    JSON.stringify({
      "@graph": [
        { "@type": "Organization", "@id": "#us", name: ["Checkers"] },
        {
          ...REVIEW,
          "@type": ["Review", "ClaimReview"],
          author: { "@type": "Person", name: "Ada" },
          publisher: { "@id": "#us" },
        },
      ],
    }),
  ],
  ["a reply of Google's API", "a.json", JSON.stringify({ claims: [GOOGLE], nextPageToken: "x" })],
  ["Google's claims in lines", "a.jsonl", jsonLines([GOOGLE, GOOGLE])],
  [
    "a data feed",
    "a.json",
    JSON.stringify({ "@type": "DataFeed", dataFeedElement: [{ item: null }, { item: [REVIEW] }] }),
  ],
  ["its own output", "-", jsonLines([CLAIM])],
  ["a Turkish table", "a.csv", `Liste;;;;\n\nİDDİA;Yayıncı;Sonuç;Tarih;Bağlantı\n${cells.join(";")}`],
  ["an Arabic table", "a.tsv", `الادعاء\tالناشر\tالحكم\tالتاريخ\tالرابط\n${cells.join("\t")}`],
])("%s gives the same claim, with the id that it has in every release", async (_, name, content) => {
  expect(await read(name, content)).toEqual([CLAIM])
})

test("a spreadsheet is read on every sheet that has claims", async () => {
  const date = { value: new Date("2024-03-05"), format: "dd/mm/yyyy" }
  const sheets = [
    { sheet: "Notes", data: [["Read me", "first"]] },
    { sheet: "2024", data: [["Our list"], [], ["No", "Claim", "Date"], [7, 'Two "lines",\nhere', date]] },
    { sheet: "2025", data: [["Claim"], ["Owls, it is said, vote"]] },
  ]
  expect(await read("a.xlsx", await writeXlsx(sheets).toBuffer())).toMatchObject([
    { id: "7", text: 'Two "lines",\nhere', date: "2024-03-05" },
    { text: "Owls, it is said, vote" },
  ])
})

test.each([
  ["a.jsonl", '{"id":12345678901234567891,"text":"A"}\n{"id":"007","text":"B"}', ["12345678901234567891", "007"]],
  ["a.tsv", "\tvclaim\ttitle\n0\tA\tT\n5\tB\tT", ["0", "5"]],
  ["a.tsv", "0\t11.json\ttrue\tA\tjobs\n1\t12.json\tfalse\tB\tjobs", ["11.json", "12.json"]],
  ["a.json", '{"claims":[{"id":"x","claim":"A"},{"id":"y","claim":"B"}]}', ["x", "y"]],
])("ids are kept exactly in %s: %j", async (name, content, ids) => {
  expect(await read(name, content)).toMatchObject([
    { id: ids[0], text: "A" },
    { id: ids[1], text: "B" },
  ])
})

test("row numbers that start again are not taken for ids", async () => {
  expect(await read("a.csv", "No,Claim\n1,A\n1,B")).toEqual(await read("a.txt", "A\nB"))
})

test("plain lines get ids that do not depend on their order", async () => {
  const claims = await read("a.txt", "Owls vote, he said.\n\nBats fly.\nBats fly.")
  expect(claims.map(({ text }) => text)).toEqual(["Owls vote, he said.", "Bats fly."])
  expect(await read("a.txt", "Bats fly.\nOwls vote, he said.")).toEqual(claims.toReversed())
})

test.each([
  "javascript:alert(1)",
  " JavaScript://a.example/%0Aalert(1)",
  "data:text/html,x",
  "//a.example",
  "report.pdf",
  "http://",
])("%j never becomes a link", async (url) => {
  const claims = await read(
    "a.jsonl",
    jsonLines([
      { text: "A", url },
      { ...REVIEW, url },
    ]),
  )
  expect(claims.map((claim) => claim.url)).toEqual([undefined, undefined])
})

test.each([
  ["a.csv", "id,text\n1,A\n1,B", 'line 3 gives the id "1" to a second, different claim'],
  ["a.csv", "who,when\nAda,today", 'no "text" column among "who", "when"'],
  ["a.jsonl", '{"who":"Ada"}', 'no "text" column among "who"'],
  ["a.json", '{"@type":"WebSite"}', "holds no ClaimReview"],
  ["a.json", '{"dataFeedElement":[{"item":[]},{"ite', "cut off after item 1"],
  ["a.html", "<!DOCTYPE html><p>", "it is a web page"],
  ["a.xlsx", "PK\x03\x04 broken", "not a readable .xlsx"],
])("%s with %j is refused", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message)
})

test("a feed is read the same wherever its chunks end", async () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom(...'{}[]"\\,çع😀'), minLength: 1 }))
  await fc.assert(
    fc.asyncProperty(texts, fc.integer({ min: 1, max: 50 }), async (texts, size) => {
      const items = texts.map((claimReviewed) => ({ item: [{ claimReviewed }] }))
      const feed = JSON.stringify({ dataFeedElement: [{ padding: " ".repeat(4096) }, { item: [REVIEW] }, ...items] })
      expect((await read("a.json", feed, {}, size)).slice(1).map(({ text }) => text)).toEqual([...new Set(texts)])
    }),
    { numRuns: 50 },
  )
})

describe("dates", () => {
  test.each([
    "2024/3/25",
    "20240325",
    "25.03.24",
    "25/03/2024 14:00",
    "3/25/2024",
    "25-Mar-24",
    "March 25th, 2024",
    "25 MART 2024 Pazartesi",
    "Mon, 25 Mar 2024 23:10:00 +0300",
    "Mon Mar 25 20:19:24 +0000 2024",
    "٢٥ آذار ٢٠٢٤",
    "25 مارس 2024",
    "45376",
    "1711368000",
  ])("%s is understood", (spelled) => expect(isoDate(spelled)).toBe("2024-03-25"))

  test.each(["31.02.2024", "2024", "March 2024", "soon", "01/02/2024"])("%s is not guessed", (spelled) =>
    expect(isoDate(spelled)).toBeUndefined(),
  )

  test("the order of day and month comes from the file or the user, or else a notice", async () => {
    const notices = []
    const dateOf = async (rows, options) => (await read("a.csv", `text,date\nA,01/02/2024\n${rows}`, options))[0].date
    expect(await dateOf("B,02/25/2024")).toBe("2024-01-02")
    expect(await dateOf("", { dateOrder: "dmy" })).toBe("2024-02-01")
    expect(await dateOf("", { notice: (message) => notices.push(message) })).toBeUndefined()
    expect(notices).toEqual([expect.stringMatching(/line 2 .*"01\/02\/2024" could have the day or the month first/)])
  })
})

test.each([
  ["İDDİA / Fotoğraf: Köprü yıkıldı.", true],
  ["İDDİA: Köprü resmi olarak açıldı.", false],
  ["GÖRÜNTÜLERİN Ankara'dan olduğu", true],
  ["Footage shows a flood", true],
  ["Photosynthesis stopped during the eclipse", false],
  ["الصورة من الزلزال", true],
  ["ارتفعت الأسعار بصورة كبيرة", false],
])("%s is about media: %s", async (text, expected) => {
  const [claim] = await read("a.txt", text)
  expect([isAboutMedia(claim), claim.text.startsWith("İDDİA")]).toEqual([expected, false])
})
