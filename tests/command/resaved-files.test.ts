import { randomUUID } from "node:crypto"
import { readFileSync } from "node:fs"

import fc from "fast-check"
import { expect, test } from "vitest"

import { TallyReader } from "../../scripts/agreement/read-tallies"
import { ITEM_COLUMNS, readItems } from "../../scripts/campaign/read-items"
import { readClaimsFile } from "../../scripts/claims/read-claims-file"
import { readLabelledItems } from "../../scripts/datasets/read-items"
import { readRun } from "../../scripts/evaluate/run-files"
import { fileRows } from "../../scripts/tables/read-rows"
import { readWhole } from "../../scripts/tables/read-whole"
import { exchangeLines, readOwnLabels } from "../../src/core/campaign/exchange-files"
import { isoDate } from "../../src/core/claims/dates"
import { spelledTime } from "../../src/core/posts/times"
import { spreadsheetCsv } from "../../src/core/tables/spreadsheet"
import { kalbur, scratchFolder } from "../support/command"
import { judgment, post, postId } from "../support/team-server"

// Files as they come back from a spreadsheet, pandas, R or jq.

const scratch = scratchFolder()
const labelsIn = (table) => readLabelledItems([scratch.write("labels.csv", table)], {})

async function talliesIn(table) {
  const reader = new TallyReader()
  await reader.read(scratch.write("votes.csv", table))
  return reader.tallies
}

test("Kalbur's own CSV reads back as labels, without the apostrophes that guard it", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@",;\nş1 ') }).map((text) => `${text}a`)
  const id = fc.oneof(fc.nat().map(postId), fc.stringMatching(/^0\d{1,3}$/))
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ id, text }), { minLength: 1 }), async (rows) => {
      const table = spreadsheetCsv(
        rows.map((row) => ({ ...row, label: 1 })),
        ["id", "text", "label"],
      )
      expect((await labelsIn(table)).map(({ id, text }) => ({ id, text }))).toEqual(rows)
    }),
    { numRuns: 60 },
  )
})

test("an export's folder reads as its items, in Parquet too", async () => {
  const folder = scratch.path("export")
  kalbur([
    "export",
    scratch.write("campaign.db", readFileSync("tests/formats/format-1/campaign.db")),
    "--private",
    "--format",
    "parquet",
    "--out",
    folder,
  ])
  const items = await readLabelledItems([folder], {})
  expect(items.map(({ id, text }) => ({ id, text }))).toEqual(
    [1, 2, 4].map((at) => ({ id: postId(at), text: post(at).text })),
  )
  expect(kalbur(["campaign", "add", folder, "--db", scratch.path("next.db")]).rows).toMatchObject([{ added: 4 }])
})

test("labels keep their ids and counts, and a row of totals is no post", async () => {
  const table = "id;claim_id;text;label;retweet_count\n12.0;3.0;The ferry sank;1.0;1\u00a0200\nTotal;;;1;1200"
  expect(await labelsIn(table)).toMatchObject([{ id: "12", group: "3", metadata: { reposts: 1200 } }])
})

test("a column of check-worthiness wins over a label for something else", async () => {
  expect(await labelsIn("text,label,check_worthy\nThe ferry sank,false,1")).toMatchObject([{ checkWorthy: true }])
})

test("a campaign's items keep their ids and their group", async () => {
  const file = scratch.write("items.csv", "id,text,claim_id,claim,group\n12.0,The ferry sank,3.0,It sank,1.0")
  expect(await readItems(fileRows(file, ITEM_COLUMNS), "item")).toMatchObject([
    { post: { id: "12" }, claim: { id: "3" }, group: "1" },
  ])
})

test("claims keep their ids and their language", async () => {
  const claims = await readClaimsFile(scratch.write("claims.csv", "id,claim,lang\n3.0,It sank,En."))
  expect(claims).toEqual([{ id: "3", text: "It sank", lang: "en" }])
})

test("a claim that an unquoted line break has cut is told to whoever reads the file", async () => {
  const notices = []
  await readClaimsFile(scratch.write("cut.csv", "id,claim\n1,It sank\nat dawn"), {
    notice: (told) => notices.push(told),
  })
  expect(notices[0]).toContain("line 3 has only 1 of 2 cells")
})

test("agreement joins the votes on an item however its id is written, and leaves out gold and missing ones", async () => {
  const table = "id,annotator,label,kind\n12,a,1,\n12.0,b,٠,\n12,c,NA,\n13,a,1, Gold"
  expect(await talliesIn(table)).toMatchObject([{ id: "12", yes: 1, votes: 2 }])
})

test("agreement refuses rounded ids, which would make one item of different posts", async () => {
  await expect(talliesIn("id,annotator,label\n1.89E+18,a,1\n1.89E+18,b,0")).rejects.toThrow(/line 2: .*rounded the id/)
})

test("a run file keeps its ids and its signs", async () => {
  const rows = ["7", "8"].map((id) => ({ id, topic: "A", text: id }))
  const { lists } = await readRun(scratch.write("run.tsv", "A\t7.0\t−1,5\tmine\nA\t8.0\t-0.5\tmine"), {
    splits: [{ test: rows }],
  })
  expect(lists.flat().map(({ item, score }) => `${item.id} ${score}`)).toEqual(["8 -0.5", "7 -1.5"])
})

test("a file of labels with sorted keys is the same file", async () => {
  const content = { annotator: { id: randomUUID(), alias: "heron" }, rows: [{ change: judgment({ post: post(1) }) }] }
  const [header, row] = exchangeLines("backup", content)
  const sorted = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(header)).sort()))
  expect(await readWhole(scratch.write("backup.jsonl", `${sorted}\n${row}`), readOwnLabels)).toEqual(content)
})

const time = fc.integer({ min: 1_000_000_000, max: 2_000_000_000 }).map((seconds) => seconds * 1000)

test("a spreadsheet's count of days gives the time to the second", () => {
  const days = (time) => ((time - Date.UTC(1899, 11, 30)) / 86_400_000).toFixed(8)
  fc.assert(fc.property(time, (time) => spelledTime(days(time)) === time))
})

test("a day comes back from each way that the three languages write it", () => {
  const locale = fc.constantFrom("tr", "en-GB", "en-US", "ar-EG", "ar-SY", "ar-MA")
  fc.assert(
    fc.property(time, locale, fc.constantFrom("short", "medium", "long", "full"), (time, locale, dateStyle) => {
      const spelled = new Date(time).toLocaleDateString(locale, { dateStyle, timeZone: "UTC" })
      const day = isoDate(spelled, locale === "en-US" ? "mdy" : "dmy")
      expect(day, spelled).toBe(new Date(time).toISOString().slice(0, 10))
    }),
  )
})
