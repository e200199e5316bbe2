import { gzipSync } from "node:zlib"

import { stringify } from "csv-stringify/sync"
import fc from "fast-check"
import { expect, test } from "vitest"

import { readRows } from "../../scripts/tables/read-rows"
import { withQuotedNumbers } from "../../src/core/tables/json-text"
import { Lines } from "../../src/core/tables/lines"
import { jsonLines, scratchFolder } from "../support/command"

const scratch = scratchFolder()

async function read(name, content, options) {
  const rows = []
  for await (const { id, text } of readRows(scratch.write(name, content), options)) rows.push([id, text])
  return rows
}

const ROWS = [
  ["1890000000000000001", "Su faturası, yüzde 30 arttı"],
  ["1890000000000000002", "صباح الخير"],
]
const body = (delimiter) => stringify(ROWS, { delimiter })

test.each([
  ["commas", "a.csv", `id,text\n${body(",")}`],
  [
    "semicolons, Windows line ends and a byte order mark",
    "a.csv",
    `\uFEFFid;text\n${body(";")}`.replaceAll("\n", "\r\n"),
  ],
  ["old Mac line ends", "a.csv", `id,text\n${body(",")}`.replaceAll("\n", "\r")],
  ["gzip", "a.csv.gz", gzipSync(`id,text\n${body(",")}`)],
  [
    "joined gzip files with no telling name",
    "a",
    Buffer.concat(ROWS.map(([id, text]) => gzipSync(`\uFEFF${JSON.stringify({ id, text })}\n`))),
  ],
  [
    "indented objects one after another",
    "a.json",
    ROWS.map(([id, text]) => JSON.stringify({ id, text }, null, 2)).join("\n"),
  ],
  ["a space after each separator", "a.csv", `text; id\n${ROWS.map(([id, text]) => `${text}; ${id}`).join("\n")}`],
  ["tabs in a .csv", "a.csv", `id\ttext\n${body("\t")}`],
  ["other headings", "a.tsv", ` Tweet ID \tTWEET_TEXT\n${body("\t")}`],
  ["Turkish capitals", "a.csv", `İD;METİN\n${body(";")}`],
  ["a title and empty rows", "a.csv", `Tweet,\nCollected in May,\n,\nid,text\n\n${body(",")},\n\n`],
  ["Excel's separator line", "a.csv", `sep=;\nid;text\n${body(";")}`],
  ["a repeated header", "a.csv", `id,text\n${body(",").replace("\n", "\nid,text\n")}`],
  ["a table with no telling name", "a.txt", `Posts\n\nid,text\n${body(",")}`],
  ["JSON Lines with numbers for ids", "a", ROWS.map(([id, text]) => `{"id":${id},"text":"${text}"}\n\n`).join("")],
  [
    "the API's fields",
    "a.jsonl",
    jsonLines(ROWS.map(([id, text]) => ({ id: 1, id_str: id, text: "cut…", full_text: text }))),
  ],
  [
    "a JSON array",
    "a.json",
    JSON.stringify(
      ROWS.map(([id, text]) => ({ ID: id, Text: text })),
      null,
      2,
    ),
  ],
])("reads %s", async (_, name, content) => expect(await read(name, content)).toEqual(ROWS))

test("stray quotes in an unquoted TSV swallow no rows", async () => {
  const texts = ['"Prices will fall, he said', "nothing quoted", 'and then they rose"', '"Half" of it', 'a 5" nail']
  const rows = texts.map((text, at) => [String(at), text])
  expect(await read("a.tsv", ["id\ttext", ...rows.map((row) => row.join("\t"))].join("\n"))).toEqual(rows)
})

test("an unclosed quote in a CSV swallows no rows", async () => {
  expect(await read("a.csv", 'id,text\n1,"never closed\n2,plain\n3,"quoted, well"')).toEqual([
    ["1", '"never closed'],
    ["2", "plain"],
    ["3", "quoted, well"],
  ])
})

test("plain text is one post per line, whatever its punctuation", async () => {
  const texts = [
    "Well, well",
    '"Hello", she said',
    "[VIDEO] watch this",
    "text me, please",
    "Post, then think",
    "Metin, gel buraya",
    "{curly}",
  ]
  for (const first of texts) {
    expect(await read("a.txt", [first, "", ...texts].join("\n"))).toEqual(
      [first, ...texts].map((text) => [undefined, text]),
    )
  }
})

test("a single column keeps its commas and its empty cells", async () => {
  expect((await read("a.csv", 'text\none, two\n""\n"three\nfour"')).map(([, text]) => text)).toEqual([
    "one, two",
    "",
    "three\nfour",
  ])
})

test("whatever a CSV writer writes comes back", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aş م,;"\n|') }).map((text) => `a${text}`)
  await fc.assert(
    fc.asyncProperty(fc.array(text), fc.constantFrom(",", ";", "\t"), async (texts, delimiter) => {
      const rows = texts.map((text, at) => [String(at), text])
      expect(await read("a.csv", stringify([["id", "text"], ...rows], { delimiter }))).toEqual(rows)
    }),
  )
})

test("whatever is in a JSON array comes back, however it is laid out", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aş,"\\\n[]{}') })
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, fc.jsonValue())), fc.nat(2), async (items, indent) => {
      const file = JSON.stringify(
        items.map(([text, other], id) => ({ id, other, text })),
        null,
        indent,
      )
      expect(await read("a.json", file)).toEqual(items.map(([text], id) => [String(id), text]))
    }),
  )
})

test("a number in JSON comes back as it was written, and no text changes for looking like one", () => {
  const asText = (_, value) => (typeof value === "number" ? JSON.stringify(value) : value)
  const text = fc.string({ unit: fc.constantFrom(...'1-.e"\\:,') })
  fc.assert(
    fc.property(fc.array(fc.oneof(text, fc.jsonValue())), (value) => {
      const json = JSON.stringify(value)
      expect(JSON.parse(withQuotedNumbers(json))).toEqual(JSON.parse(json, asText))
    }),
  )
})

test("the lines of a file are the same wherever its bytes are cut into chunks", async () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom(..."ağم😀 ") }), { minLength: 1 })
  const sizes = fc.infiniteStream(fc.integer({ min: 1, max: 9 }))
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom("\n", "\r\n", "\r"), sizes, async (texts, ending, sizes) => {
      const bytes = Buffer.from(texts.map((text) => `x${text}${ending}`).join(""))
      async function* chunks() {
        for (let at = 0; at < bytes.length;) yield bytes.subarray(at, (at += sizes.next().value))
      }
      const read = []
      for await (const batch of new Lines(chunks()).filledBatches()) read.push(...batch)
      expect(read).toMatchObject(texts.map((text, at) => ({ text: `x${text}`, number: at + 1 })))
    }),
  )
})

test("letters and line ends survive the seams between chunks", async () => {
  const rows = Array.from({ length: 30_000 }, (_, at) => [String(at), "ğم\nğ"])
  expect(await read("a.csv", stringify([["id", "text"], ...rows]).replaceAll("\n", "\r\n"))).toEqual(rows)
})

test.each([
  ["spaces after a closing quote", "a.csv", 'id,text\n1,"two\nlines" ', [["1", "two\nlines"]]],
  ["a cell of many lines", "a.csv", `id,text\n1,"${"a\n".repeat(3000)}"`, [["1", "a\n".repeat(3000)]]],
  ["a lone carriage return in a cell", "a.tsv", "id\ttext\r\n1\tone\rtwo\r\n", [["1", "one\rtwo"]]],
  ["an empty text", "a.csv", 'text,lang\n"",', [[undefined, ""]]],
  ["a row number beside the post's id", "a.csv", "id,tweet_id,text\n0,1234,x", [["1234", "x"]]],
  ["commas in a TSV's heading", "a.tsv", "text\tplace, city, country\nx\ty", [[undefined, "x"]]],
  ["a long post of API v2", "a.jsonl", '{"id":"1","text":"cu…","note_tweet":{"text":"cut"}}', [["1", "cut"]]],
  ["a line cut from an array", "a.jsonl", '{"id":1,"text":"x"},', [["1", "x"]]],
  ["cells guarded for a spreadsheet", "a.csv", "id,text\n'007,'@mill_pond 'tis", [["007", "@mill_pond 'tis"]]],
  ["Python's NaN for a missing value", "a.jsonl", '{"id": NaN, "text": "NaN"}', [[undefined, "NaN"]]],
  ["a null field beside a filled one", "a.jsonl", '{"full_text":null,"text":"x"}', [[undefined, "x"]]],
  [
    "a long post from the streaming API",
    "a.jsonl",
    '{"text":"cu…","extended_tweet":{"full_text":"cut"}}',
    [[undefined, "cut"]],
  ],
  [
    "a first row with only media",
    "a.jsonl",
    '{"id":"1"}\n{"id":"2","text":"x"}',
    [
      ["1", undefined],
      ["2", "x"],
    ],
  ],
])("reads %s", async (_, name, content, rows) => expect(await read(name, content)).toEqual(rows))

test("--text-column names the column", async () => {
  expect(await read("a.csv", "id,text,Başlık\n1,no,yes", { textColumn: "başlık" })).toEqual([["1", "yes"]])
})

test.each([
  ["a.csv", "id,body_of_post\n1,x", /a\.csv: no "text" column among "id", "body_of_post"/],
  ["a.csv", "id,type,words\n1,tweet,hello\n2,reply,more", /no "text" column among "id", "type", "words"/],
  ["a", "id,body_of_post\n1,x", /no "text" column/],
  ["a.jsonl", '{"id":"1","words":"x"}', /no "text" column among "id", "words"/],
  ["a.csv", "id,text\n1,one, two", /line 2 has 3 cells but the header has 2/],
  ["a.jsonl", '{"text":"x"}\n{"text":', /line 2 is not valid JSON/],
  ["a.jsonl", '{"text":"x"}\n7', /line 2 is not a JSON object/],
  ["a.jsonl", '{"text":["x"]}', /line 1 has a list or an object/],
  ["a.jsonl", `{"text":${"[".repeat(100_000)}`, /nested too deeply/],
  ["a.json", '[{"text":"x"},\n{"text":"y"}', /cut off before its last bracket/],
  ["a.json", '[{"text":"x"} {"text":"y"}]', /item 1 is not valid JSON/],
  ["a.csv.gz", gzipSync("text\nplain").subarray(0, -6), /gzip data is cut off/],
  ["a.csv", Buffer.from("text\nç", "latin1"), /not UTF-8/],
  ["a.csv", Buffer.from("text\nplain", "utf16le"), /not UTF-8/],
])("refuses a bad %s (case %#)", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message)
})
