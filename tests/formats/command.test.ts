import { cpSync } from "node:fs"
import { join } from "node:path"

import { expect, test } from "vitest"

import { Journal } from "../../scripts/claims/journal"
import { readLabelledItems } from "../../scripts/datasets/read-items"
import { readWhole } from "../../scripts/tables/read-whole"
import { readAssignmentFile, readOwnLabels } from "../../src/core/campaign/exchange-files"
import { jsonLines, kalbur, scratchFolder } from "../support/command"
import { POSTS } from "../support/desk"
import { post, postId, selected } from "../support/team-server"

// What Kalbur wrote in format 1, of one invented campaign. The samples never change: a new format gets a new folder.
const scratch = scratchFolder()
cpSync("tests/formats/format-1", scratch.path("samples"), { recursive: true })
const sample = (name) => join(scratch.path("samples"), name)

const votesIn = (name) =>
  kalbur(["agreement", sample(name), "--items"])
    .rows.map(({ id, claimId, yes, votes }) => `${id} ${claimId} ${yes}/${votes}`)
    .sort()
const tallies = (...votes) => selected(4).map(({ id, claimId }, at) => `${id} ${claimId} ${votes[at]}`)

test.each(["campaign.db", "export-csv", "export-jsonl", "export-parquet"])("%s has every vote", (name) => {
  expect(votesIn(name)).toEqual(tallies("2/2", "2/3", "1/2", "0/3"))
})

test.each(["export-csv/items.csv", "export-jsonl/items.jsonl"])("%s can be trained on", async (name) => {
  const items = await readLabelledItems([sample(name)], {})
  expect(items.map(({ id, text, checkWorthy }) => [id, text, checkWorthy])).toEqual(
    [1, 2, 4].map((number) => [postId(number), post(number).text, number < 4]),
  )
})

test("a file of labels adds a judgment to its campaign, repeats one and takes one back", () => {
  cpSync(sample("campaign.db"), sample("later.db"))
  kalbur(["campaign", "receive", sample("labels.jsonl"), "--db", sample("later.db")])
  expect(votesIn("later.db")).toEqual(tallies("2/3", "2/3", "1/2", "0/2"))
})

test("a backup and an assignment open whole", async () => {
  expect(await readWhole(sample("backup.jsonl"), readOwnLabels)).toMatchObject({
    annotator: { alias: "heron" },
    rows: [
      { change: { type: "withdrawal", item: `${postId(4)}\tclaim-1` } },
      { change: { post: post(1), checkWorthy: false }, assigned: true },
      { change: { post: post(2), checkWorthy: false }, assigned: true },
      { change: { post: { text: POSTS.arrests }, claim: { id: "k3" }, checkWorthy: true, rationale: "ضحايا" } },
    ],
  })
  expect(await readWhole(sample("assignment.jsonl"), readAssignmentFile)).toMatchObject({
    annotator: { alias: "egret" },
    briefing: { name: "Harbour study", guidelines: { version: 1, text: "Read twice." } },
    rows: [{ post: post(10) }, { post: post(11) }],
  })
})

test("a corpus has every post, and still keeps out its erased author", () => {
  const corpus = ["--corpus", sample("corpus")]
  const late = { id: "5", text: "A harbour tunnel was never built", handle: "gone_away" }
  expect(kalbur(["import", "-", ...corpus], jsonLines([late])).rows).toMatchObject([{ added: 0 }])
  expect(
    kalbur(["select", "--claims", "-", ...corpus], "Yeşilova köprüsü\nجسر المدينة\nharbour tunnel").rows,
  ).toMatchObject([
    { id: "1", text: "Yeşilova köprüsü 3 milyar liraya mal oldu", lang: "tr", time: "2026-03-04T10:00:00.000Z" },
    { id: "2", text: "أغلق جسر المدينة لمدة 40 يوما", lang: "ar", handle: "jisr_notes" },
    { id: "3", text: "The harbour tunnel cost twice its budget", lang: "en", handle: "mill_pond" },
  ])
})

test("a saved method gives the scores that it gave when it was made", () => {
  const { rows } = kalbur(["predict", "-", "--model", sample("saved-method")], "The budget rose again\nLovely soup")
  expect(rows.map(({ score }) => score.toFixed(4))).toEqual(["0.8407", "0.1593"])
})

test("a claims journal recalls each page", () => {
  const journal = new Journal(sample("claims.jsonl.visited"))
  expect(journal.recall("https://checks.example/kopru", "2026-03-04")).toMatchObject({
    claims: [{ id: "k1", text: "Yeşilova köprüsü çöktü", verdict: "Yanlış" }],
    headline: { text: "Köprü çökmedi" },
  })
  expect(journal.recall("search 1", "2026-03-05").next).toBe("page-2")
})
