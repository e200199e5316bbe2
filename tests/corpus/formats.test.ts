import { mkdirSync } from "node:fs"

import fc from "fast-check"
import { strToU8, zipSync } from "fflate"
import { expect, test } from "vitest"

import { readInput } from "../../scripts/corpus/post-files"
import { exactJson } from "../../src/core/posts/exact-json"
import { jsonLines, scratchFolder } from "../support/command"
import { ARCHIVE, CUT, ESCAPED, graphQl, ID, ORIGINAL, TIME, v1, v2, V2_USERS, WHOLE, zeeschuimer } from "./x-files"

const scratch = scratchFolder()

async function entriesOf(path, options = {}) {
  const all = []
  for await (const { entries } of readInput(path, options)) all.push(...entries)
  return all
}
const read = (name, content, options) => entriesOf(scratch.write(name, content), options)
const postsOf = async (name, content, options) => (await read(name, content, options)).map(({ post }) => post)

const POST = { id: ID, text: WHOLE, lang: "tr", time: TIME, authorId: "41", handle: "ayse_ornek" }
const note_tweet = { note_tweet_results: { result: { text: WHOLE } } }
const newClient = {
  rest_id: ID,
  id: "VHdlZXQ=",
  core: { user_results: { result: { rest_id: "41", core: { screen_name: "ayse_ornek" } } } },
  details: { full_text: ESCAPED, created_at_ms: TIME },
  legacy: { lang: "tr" },
}

test.each([
  ["v1.1 stream", v1({ text: CUT, extended_tweet: { full_text: ESCAPED } })],
  ["v1.1 REST", v1({ text: undefined, full_text: ESCAPED })],
  ["v1.1 search", { statuses: [v1()] }],
  ["a twarc2 page", { data: [v2({ text: CUT, note_tweet: { text: WHOLE } })], includes: { users: V2_USERS } }],
  ["the v2 stream", { data: v2({ text: CUT, note_post: { text: WHOLE } }), includes: { users: V2_USERS } }],
  ["flattened twarc2", v2({ author: V2_USERS[0] })],
  ["Zeeschuimer", zeeschuimer(graphQl({ full_text: CUT }, { note_tweet, id: 1890000000000000000 }))],
  ["Zeeschuimer with a wrapped post", zeeschuimer({ tweet: graphQl() })],
  ["old Zeeschuimer", zeeschuimer({ type: "adaptive", id: ID, legacy: v1(), user: v1().user })],
  ["Zeeschuimer on the new client", zeeschuimer(newClient)],
  ["a saved response", { data: { home: { instructions: [{ entries: [{ tweet_results: { result: newClient } }] }] } } }],
  ["a row with some of v2's names", v2({ id: 0, tweet_id: ID, text: WHOLE, handle: "@ayse_ornek" })],
  ["a wrapped list", { meta: { count: 1 }, tweets: [v1()] }],
  ["a list wrapped twice", { data: { posts: [v2({ author: V2_USERS[0] })] } }],
  ["snscrape", { id: ID, rawContent: WHOLE, lang: "tr", date: "2025-02-13T14:26:40+03:00", user: V2_USERS[0] }],
])("reads the whole post from %s", async (_, value) => {
  for (const content of [JSON.stringify(value), JSON.stringify([value], null, 2)])
    expect(await postsOf("a.json", content)).toMatchObject([POST])
})

const RT = `RT @kaynak_ornek: ${CUT}`
const original = v2({ id: ORIGINAL, author_id: "52" })
const retweeted_status = v1({ id_str: ORIGINAL, text: CUT, extended_tweet: { full_text: ESCAPED }, user: null })
const result = { tweet: graphQl({ full_text: CUT }, { rest_id: ORIGINAL, note_tweet, core: null }) }

test.each([
  ["v1.1", v1({ text: RT, retweeted_status })],
  [
    "a twarc2 page",
    {
      data: [v2({ text: RT, referenced_tweets: [{ type: "retweeted", id: ORIGINAL }] })],
      includes: { users: V2_USERS, tweets: [original] },
    },
  ],
  ["flattened twarc2", v2({ text: RT, referenced_tweets: [{ type: "retweeted", ...original }] })],
  ["Zeeschuimer", zeeschuimer(graphQl({ full_text: RT, retweeted_status_result: { result } }))],
  ["rtweet", { status_id: `x${ID}`, text: RT, retweet_status_id: `x${ORIGINAL}`, retweet_text: WHOLE }],
])("takes a repost's text from its original in %s", async (_, value) => {
  expect(await postsOf("a.jsonl", JSON.stringify(value))).toMatchObject([
    { id: ID, text: WHOLE, repostOf: { id: ORIGINAL, handle: "kaynak_ornek" } },
  ])
})

test("an archive reads the same as a zip, a folder or its tweets.js", async () => {
  mkdirSync(scratch.path("archive/data"), { recursive: true })
  for (const [name, content] of Object.entries(ARCHIVE)) scratch.write(`archive/${name}`, content)
  const files = Object.fromEntries(Object.entries(ARCHIVE).map(([name, content]) => [name, strToU8(content)]))
  scratch.write("archive.zip", zipSync(files))
  for (const name of ["archive.zip", "archive", "archive/data", "archive/data/tweets.js"]) {
    expect((await entriesOf(scratch.path(name))).map(({ post }) => post)).toMatchObject([
      POST,
      { id: ORIGINAL, text: "Aynı saniyede yazılan ikinci gönderi" },
    ])
  }
})

test.each([
  ["id,text", `'${ID},a`],
  ["id,text", `"=""${ID}""",a`],
  ["text,url", `a,https://x.com/ayse_ornek/status/${ID}?s=20`],
  ["id;text;url", `1,89E+18;a;https://twitter.com/i/web/status/${ID}`],
  ["id,text,url", `1890000000000000000,a,https://twitter.com/ayse_ornek/status/${ID}`],
])("finds the exact id under %s in %s", async (header, row) => {
  expect(await postsOf("a.csv", `${header}\n${row}`)).toMatchObject([{ id: ID }])
})

test.each([
  ["2019-03-04 17:05:00", "2019-03-04T17:05"],
  ["2019-03-04 17:05:00+03:00", "2019-03-04T14:05"],
  ["2019-03-04 17:05:00 +03", "2019-03-04T14:05"],
  ["Mon Mar 04 17:05:00 +0000 2019", "2019-03-04T17:05"],
  ["1551719100", "2019-03-04T17:05"],
  ["4.03.2019 17:05", "2019-03-04T17:05"],
  ["3/24/2019 5:05 PM", "2019-03-24T17:05"],
  ["4 Mart 2019", "2019-03-04T00:00"],
  ["03/04/2019", undefined],
  ["03/04/2019", "2019-04-03T00:00", { dateOrder: "dmy" }],
])("reads the time %s", async (spelled, expected, options) => {
  const [{ time }] = await postsOf("a.csv", `id,text,Tarih\n1,a,${spelled}`, options)
  expect(time).toBe(expected && Date.parse(`${expected}Z`))
})

test("a later date that can be read only one way settles an earlier one", async () => {
  const [{ time }] = await postsOf("a.csv", "text,date\na,03/04/2019\nb,04/25/2019")
  expect(time).toBe(Date.parse("2019-03-04"))
})

test("a post of X with no date takes the one in its id", async () => {
  const [{ time }] = await postsOf("a.csv", "id,text\n1102615860024250368,a")
  expect(new Date(time).toISOString()).toMatch(/^2019-03-04/)
})

test("an id that disagrees with the date is not taken for one of X", async () => {
  const posts = await postsOf(
    "a.csv",
    "id,text,date\n101598765432101230,a,2024-03-05\n1102615860024250368,b,2019-03-04",
  )
  expect(posts.map(({ time }) => new Date(time).toISOString().slice(0, 13))).toEqual(["2024-03-05T00", "2019-03-04T17"])
})

test("ids that a spreadsheet has filled with zeros are refused, but not one that ends so by chance", async () => {
  const table = (second) => `id,text,author_id\n1612345678901230000,a,1.23E+18\n${second},b,1230000000000000000\n`
  expect((await read("a.csv", table("1612345678904560000"))).map(({ reason }) => /rounded/.test(reason))).toEqual([
    true,
    true,
  ])
  expect(await postsOf("a.csv", table(ID))).toMatchObject([
    { id: "1612345678901230000", authorId: undefined },
    { id: ID, authorId: undefined },
  ])
})

test("only what is known to hold no post passes as a notice", async () => {
  const lines = [
    { meta: { result_count: 0 }, data: [] },
    { id: ID, action: "delete", reason: "scrub_geo" },
    { meta: {}, gönderiler: [v1()] },
    { data: { gönderiler: [v1()] } },
    { id: ID },
    {},
  ]
  const entries = await read("a.jsonl", jsonLines(lines))
  expect(entries.slice(0, 2)).toEqual([{ line: 1 }, { line: 2 }])
  expect(entries.slice(2).map(({ reason }) => /no text/.test(reason))).toEqual([true, true, true, true])
})

test("twarc-csv's line breaks come back", async () => {
  expect(await postsOf("a.csv", "id,text,__twarc.version\n1,a\\nb,2.14")).toMatchObject([{ text: "a\nb" }])
})

test("each bad line gives its reason and costs no other line", async () => {
  const lines = [
    'ime":"2025"}',
    JSON.stringify(v1()),
    '{"id":"2","text":"cut o',
    "7",
    '{"id":"3","text":" "}',
    '{"id":"4","words":"x"}',
    '{"id":1.89e18,"text":"x"}',
    JSON.stringify(v1({ user: { protected: true } })),
    '{"id":"5","text":"\xe7"}',
    '{"limit":{"track":3}}',
    `{"id":${ID},"text":"line\\u2028break","likes":NaN}`,
  ]
  const content = Buffer.concat(lines.map((line, at) => Buffer.from(`${line}\n`, at === 8 ? "latin1" : "utf8")))
  expect((await read("dump.txt", content)).map(({ line, reason, post }) => `${line} ${reason ?? post?.id}`)).toEqual(
    [
      "1 is not valid JSON",
      `2 ${ID}`,
      "3 is not valid JSON: it is cut off",
      "4 is not a JSON object",
      "5 has no text",
      '6 has no text among its fields "id", "words"',
      "7 has the id 1.89e+18, which a spreadsheet has rounded",
      "8 is from a protected account",
      "9 is not UTF-8",
      "10 undefined",
      `11 ${ID}`,
    ].map((start) => expect.stringContaining(start)),
  )
})

test("a table's bad row costs no other row", async () => {
  const entries = await read("a.csv", 'id,text\n1,one, two\n2,"three\nfour"\n3,')
  expect(entries).toMatchObject([
    { line: 2, reason: /3 cells/ },
    { line: 3, post: { id: "2" } },
    { line: 5, reason: "has no text" },
  ])
})

test("deletion notices of each service are read", async () => {
  const commit = { operation: "delete", collection: "app.bsky.feed.post", rkey: "3k" }
  const notices = [
    { delete: { status: { id: 1, id_str: ID } } },
    { data: { delete: { tweet: { id: ID } } } },
    { id: ID, action: "delete" },
    { did: "did:plc:a", time_us: 1783175888090631, commit },
  ]
  const ids = (await read("a.jsonl", jsonLines(notices))).map(({ change }) => change.id)
  expect(ids).toEqual([ID, ID, ID, "at://did:plc:a/app.bsky.feed.post/3k"])
})

test("long numbers keep every digit, and no text changes for looking like one", () => {
  const text = fc.array(fc.constantFrom('"', ":", " ", ",", "}", "\\", "a", ID, "NaN")).map((parts) => parts.join(""))
  fc.assert(
    fc.property(text, text, fc.bigInt(10n ** 15n, 2n ** 64n), (key, value, id) => {
      const line = `{"other":${JSON.stringify({ [key]: value, list: [value] })},"id" : ${id}}`
      expect(exactJson({ text: line, number: 1 })).toEqual({ other: { [key]: value, list: [value] }, id: String(id) })
    }),
    { numRuns: 2000 },
  )
})
