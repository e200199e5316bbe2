import { hash, randomUUID } from "node:crypto"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"

import { parse } from "csv-parse/sync"
import { asyncBufferFromFile, parquetReadObjects } from "hyparquet"
import { expect, test } from "vitest"

import { scratch } from "../support/campaign"
import { kalbur } from "../support/command"
import { judgment, post, postId, selected, startServer } from "../support/team-server"

const AWKWARD = '=HYPERLINK("x")\tİstanbul’da "zam"\nارتفاع الأسعار'
const ALIASES = ["heron", "stork", "+crane"]

const server = await startServer(scratch.path("study.db"))
await server.add(selected(60).with(0, { ...selected(1)[0], text: AWKWARD }))
await server.add([{ ...selected(1, 500)[0], check_worthy: 1 }], "gold")
for (const [who, alias] of ALIASES.entries()) {
  const member = await server.join(alias)
  for (let tasks = await member.tasks(); tasks.length > 0; tasks = await member.tasks()) {
    const number = ({ post }) => Number(post.id.slice(-3))
    await member.send(
      ...tasks.map((task) =>
        judgment(task, {
          checkWorthy: number(task) % 4 > who,
          rationale: "@writer_7 says so",
          scoreVisible: number(task) % 12 === 0,
        }),
      ),
    )
  }
  await member.send(judgment({ post: post(700) }, { checkWorthy: false }), judgment({ post: post(700) }))
}
const disputed = (await server.owner("disagreements")).find(({ post }) => post.id === postId(1))
await server.owner("rulings", { item: disputed.item, checkWorthy: true, relevant: null })
await server.owner("rationale-groups", { keys: ["writer 7 says so"], group: "hearsay" })
await server.stop()

function exported(...options) {
  const folder = scratch.path(randomUUID())
  expect(kalbur(["export", server.db, "--out", folder, ...options]).status).toBe(0)
  const read = (name) => readFileSync(join(folder, name), "utf8")
  return { folder, read, rows: (name) => read(name).trim().split("\n").map(JSON.parse) }
}

test.each(["jsonl", "csv", "parquet", "trclaim", "checkthat"])(
  "by default, %s has no text, handle, alias or rationale",
  async (format) => {
    const { folder, read } = exported("--format", format)
    for (const name of readdirSync(folder)) {
      const content = name.endsWith(".parquet")
        ? JSON.stringify(await parquetReadObjects({ file: await asyncBufferFromFile(join(folder, name)) }))
        : read(name)
      expect(content).not.toMatch(/Invented|İstanbul|writer_|says so|heron|stork|crane/)
      if (name === "README.md") continue
      expect(content).toContain(postId(59))
      expect(read("README.md")).toContain(hash("sha256", readFileSync(join(folder, name))))
    }
  },
)

test("pseudonyms are drawn anew for each export", () => {
  // Only heron calls post 1 check-worthy.
  const heron = () =>
    exported()
      .rows("judgments.jsonl")
      .find((row) => row.id === postId(1) && row.check_worthy).annotator
  const first = heron()
  expect(first).toMatch(/^annotator-[123]$/)
  expect(Array.from({ length: 20 }).some(() => heron() !== first)).toBe(true)
})

test("the private form has everything, with the ruling beside the raw votes", () => {
  const { rows } = exported("--private")
  expect(rows("items.jsonl")).toHaveLength(61)
  expect(rows("items.jsonl")[0]).toMatchObject({
    id: postId(1),
    text: AWKWARD,
    handle: "writer_1",
    label: 1,
    adjudicated: true,
    yes_votes: 1,
    votes: 3,
  })
  expect(rows("judgments.jsonl")).toHaveLength(3 * 62)
  expect(rows("judgments.jsonl")).toContainEqual(
    expect.objectContaining({ annotator: "heron", rationale: "@writer_7 says so", rationale_group: "hearsay" }),
  )
  expect(rows("corrected.jsonl")).toMatchObject(Array(3).fill({ id: postId(700), check_worthy: 0 }))
})

test("a claim's items share a split, and none seen with a score is held out", () => {
  const items = exported().rows("items.jsonl")
  expect(new Set(items.map(({ claim_id, split }) => claim_id + split)).size).toBe(
    new Set(items.map(({ claim_id }) => claim_id)).size,
  )
  expect(new Set(items.filter((item) => item.score_visible).map(({ split }) => split))).toEqual(new Set(["train"]))
  expect(items.map(({ split }) => split)).toContain("test")
})

test("in a spreadsheet no cell runs and no id is a number; Parquet keeps each letter", async () => {
  const csv = exported("--private", "--format", "csv")
  const tsv = exported("--private", "--format", "trclaim")
  const cells = [
    ...["items.csv", "judgments.csv"].flatMap((name) => parse(csv.read(name), { bom: true })),
    ...parse(tsv.read("items.tsv"), { delimiter: "\t" }),
  ]
  expect(cells.flat().filter((cell) => /^[=+\-@]/.test(cell))).toEqual([])
  expect(parse(csv.read("items.csv"), { bom: true, columns: true })[0]).toMatchObject({
    id: `'${postId(1)}`,
    text: `'${AWKWARD}`,
  })
  expect(tsv.read("items.tsv").trim().split("\n")).toHaveLength(62)
  const file = await asyncBufferFromFile(join(exported("--private", "--format", "parquet").folder, "items.parquet"))
  expect((await parquetReadObjects({ file }))[0]).toMatchObject({ id: postId(1), text: AWKWARD })
})

test("agreement is the same from the database and from each export that has votes", () => {
  const [{ checkWorthiness, experts }] = kalbur(["agreement", server.db]).rows
  expect(checkWorthiness).toMatchObject({ comparedItems: 61, checkWorthy: 31 })
  const sources = [
    ...["jsonl", "csv", "parquet", "checkthat"].map((format) => exported("--format", format).folder),
    join(exported("--format", "trclaim").folder, "items.tsv"),
    join(exported("--format", "parquet").folder, "items.parquet"),
    join(exported("--private", "--format", "csv").folder, "judgments.csv"),
  ]
  for (const source of sources)
    expect(kalbur(["agreement", source]).rows[0]).toMatchObject({ checkWorthiness, experts })
  expect(kalbur(["agreement", join(sources[0], "items.jsonl"), join(sources[0], "judgments.jsonl")]).stderr).toContain(
    "mixed",
  )
  expect(kalbur(["agreement", server.db, "--items"]).rows[0]).toMatchObject({
    id: postId(1),
    checkWorthy: false,
    graded: 1 / 3,
  })
})

test("a public export is never written among other files", () => {
  expect(kalbur(["export", server.db, "--out", exported("--private").folder]).stderr).toContain("holds other files")
})
