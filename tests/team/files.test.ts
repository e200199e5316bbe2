import { randomUUID } from "node:crypto"
import { readFileSync } from "node:fs"

import { expect, test } from "vitest"

import { exchangeLines } from "../../src/core/campaign/exchange-files"
import { freshServer, scratch } from "../support/campaign"
import { jsonLines, kalbur } from "../support/command"
import { judgment, post, postId, selected } from "../support/team-server"

const freshDatabase = () => ["--db", scratch.path(`${randomUUID()}.db`)]
const linesOf = (file) => readFileSync(file, "utf8").trim().split("\n").map(JSON.parse)
const labelsFile = (annotator, rows) =>
  scratch.write(`${randomUUID()}.jsonl`, exchangeLines("labels", { annotator, rows }).join(""))
const answer = (alias, { post }) => (alias.charCodeAt(0) + Number(post.id.slice(-2))) % 3 > 0 && post.id.at(-1) < "7"

test("exchanging files gives what the server gives, and a file taken twice counts once", async () => {
  const db = freshDatabase()
  kalbur(["campaign", "add", "-", ...db], jsonLines(selected(20)))
  const assigned = kalbur([
    "campaign",
    "assign",
    "ash",
    "birch",
    "cedar",
    "damson",
    "--out",
    scratch.path("out"),
    ...db,
  ]).rows
  expect(assigned.map(({ items }) => items)).toEqual([15, 15, 15, 15])

  const server = await freshServer()
  await server.add(selected(20))
  const files = []
  for (const { file } of assigned) {
    const [{ annotator }, ...tasks] = linesOf(file)
    const changes = tasks.map((task) => judgment(task, { checkWorthy: answer(annotator.alias, task) }))
    await (await server.join(annotator.alias)).send(...changes)
    const rows = [...changes, judgment({ post: post(99, { visibility: "protected" }) })].map((change) => ({ change }))
    files.push(labelsFile(annotator, rows))
  }
  expect(kalbur(["campaign", "receive", ...files, files[0], ...db]).rows[4]).toMatchObject({
    annotator: "ash",
    received: 15,
    refused: 1,
  })

  const byServer = kalbur(["agreement", server.db]).rows[0]
  expect(byServer).toMatchObject({ judgments: 60, checkWorthiness: { comparedItems: 20 } })
  expect(kalbur(["agreement", db[1]]).rows[0]).toEqual(byServer)
  expect(kalbur(["agreement", ...files, files[1]]).rows[0]).toEqual(byServer)
})

test("a file of labels that was cut short is refused whole", () => {
  const whole = readFileSync(
    labelsFile(
      { id: randomUUID(), alias: "ash" },
      [1, 2].map((at) => ({ change: judgment({ post: post(at) }) })),
    ),
    "utf8",
  )
  const fault = (text) => kalbur(["agreement", scratch.write("cut.jsonl", text)]).stderr
  expect(fault(whole.slice(0, -40))).toContain("line 3 is not valid JSON")
  expect(fault(whole.split("\n").slice(0, 2).join("\n"))).toContain("it has 1 of its 2 rows")
})

test("a private backup, and answers to another campaign's items, are refused", () => {
  const file = {
    annotator: { id: randomUUID(), alias: "ash" },
    rows: [{ change: judgment({ post: post(1) }), assigned: true }],
  }
  const fault = (kind) => kalbur(["agreement", scratch.write("a.jsonl", exchangeLines(kind, file).join(""))]).stderr
  expect(fault("backup")).toContain("this is a private backup")
  expect(fault("labels")).toContain("the campaign that assigned them")
})

function itemsFrom(name, content, ...options) {
  const db = freshDatabase()
  const { stderr } = kalbur(["campaign", "add", scratch.write(name, content), ...options, ...db])
  if (stderr) return stderr
  const [{ file }] = kalbur(["campaign", "assign", "ash", "--out", scratch.path("items"), ...db]).rows
  return linesOf(file)
    .slice(1)
    .map(({ post, claim }) => [post.id, post.text, claim?.text ?? null])
    .sort()
}

test("items come from a table as a spreadsheet saves it", () => {
  const table = `Round one\n\nTweet ID;Tweet;İddia;URL\n'${postId(1)};Su zammı;Su pahalandı;\n1,89E+18;Köprü kapandı;;https://x.com/a/status/${postId(2)}\n;;;\n`
  expect(itemsFrom("a.csv", table)).toEqual([
    [postId(1), "Su zammı", "Su pahalandı"],
    [postId(2), "Köprü kapandı", null],
  ])
})

test("a long post is labelled on its whole text, and an id filled with zeros gives way to its link", () => {
  const long = { id: postId(1), text: "Su…", note_tweet: { text: "Su zammı geldi" } }
  const filled = { status_id: "1890123456789010000", text: "Köprü", url: "x.com/a/status/1890123456789012345" }
  expect(itemsFrom("a.jsonl", jsonLines([long, filled]))).toEqual([
    [postId(1), "Su zammı geldi", null],
    ["1890123456789012345", "Köprü", null],
  ])
})

test("a selected repost is labelled as its original", () => {
  const repost = { id: postId(2), repostOf: postId(1), text: "Su zammı" }
  expect(itemsFrom("a.jsonl", jsonLines([repost]))).toEqual([[postId(1), "Su zammı", null]])
})

test.each([
  ["id,text\n1.89E+18,Su zammı", [], "line 2: a spreadsheet has rounded the id"],
  ["id,text\n1,Su zammı\n1,Köprü kapandı", [], "line 3: post 1 is already there with another text"],
  ["id,text\n1,Su zammı", ["--as", "gold"], "line 2: a gold item needs its right answer"],
  ["id,text,label\n1,Su zammı,belki", ["--as", "gold"], '"belki" is not an answer'],
  ["id,words\n1,Su zammı", [], 'no "text" column'],
  ["id,text\n1890123456789010000,Su zammı\n1890123456789020000,Köprü", [], "line 2: a spreadsheet has rounded the id"],
  ['{"id_str":"1","text":"Su zammı","user":{"protected":true}}', [], "line 1: it is from a protected account"],
])("a table that cannot be meant is refused with its cause: %j", (table, options, cause) => {
  expect(itemsFrom("a.csv", table, ...options)).toContain(cause)
})

test.each([
  [
    "a row for each judgment",
    "id,item,rater,label\n1,1,a,yes\n2,1,b,yes\n3,2,a,no\n4,2,b,no\n5,3,a,yes\n6,3,b,no\n7,3,c,",
  ],
  ["counts, with a title and semicolons", "Pilot\nID;Yes Votes;Votes\n1;2;2\n2;0;2\n\n3;1;2"],
])("agreement reads %s", (_, table) => {
  const [{ judgments, checkWorthiness }] = kalbur(["agreement", "-"], table).rows
  expect([judgments, checkWorthiness.tied]).toEqual([6, 1])
  expect(checkWorthiness.fleissKappa).toBeCloseTo(1 / 3)
})

test.each([
  ["id,label\n1,1", "agreement needs votes, not one label"],
  ["tweet\tgraded_check_wortiness\nSu zammı\t4", '"4" is not a number of votes from 0 to 3'],
  ["id,annotator,label\n1,a,1\n1,A,0", "line 3: A has judged this item on an earlier line"],
  ["id,yes_votes\n1,2", 'needs a "votes" column'],
  ["id,yes_votes\n", "there are no judgments"],
])("agreement refuses %j", (table, cause) => {
  expect(kalbur(["agreement", "-"], table)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) })
})
