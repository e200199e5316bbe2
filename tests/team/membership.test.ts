import { chromium } from "playwright-core"
import { afterAll, expect, test } from "vitest"

import { findBrowser } from "../../scripts/open/find-browser"
import { freshServer } from "../support/campaign"
import { CLIENT_PAGE } from "../support/sync-client"
import { post, selected } from "../support/team-server"

const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-web-security"] })
afterAll(() => browser.close())

/** One volunteer's storage, as a new device has it. */
async function device({ address }) {
  const page = await browser.newPage()
  await page.route(`${address}client`, (route) => route.fulfill({ contentType: "text/html", body: CLIENT_PAGE }))
  await page.goto(`${address}client`)
  const call = (name, ...values) => page.evaluate(([name, values]) => window.client[name](...values), [name, values])
  const table = (name) => page.evaluate((name) => window.client.database[name].toArray(), name)
  const sync = () => call("sync", { lease: true, now: true })
  return {
    page,
    call,
    table,
    sync,
    async join(link, withEarlier = false) {
      const [server, code] = link.split("join#")
      await call("joinServer", { server, code }, "heron", withEarlier)
      await sync()
    },
    async label(number, changes = {}) {
      const blank = await call("blankDraftForPost", { post: post(number), scoreVisible: false })
      await call("saveDraft", { ...blank, checkWorthy: false, ...changes })
    },
    async answerQueue() {
      for (const { task } of await table("queue"))
        await call("saveDraft", { ...(await call("draftForTask", task)), relevant: true, checkWorthy: false })
      await sync()
    },
    file: (name) => page.evaluate(async (name) => (await window.client[name]()).text(), name),
    import: (text) => page.evaluate((text) => window.client.importLabels(new Blob([text])), text),
  }
}

const judgmentsOn = async (server) => (await server.owner("overview")).agreement.judgments

async function newInvitation(server) {
  const [{ id }] = (await server.owner("overview")).annotators
  return (await server.owner(`annotators/${id}/invitation`, {}))[0]
}

test.each([
  [false, 1],
  [true, 2],
])("labels from before joining are shared only if asked (%s), by server and file alike", async (asked, shared) => {
  const server = await freshServer()
  const heron = await device(server)
  await heron.label(1)
  await heron.label(2, { keepLocal: true })
  await heron.join(await server.invite(), asked)
  await heron.label(3)
  await heron.sync()
  expect([await judgmentsOn(server), (await heron.file("teamFile")).match(/Invented post/g).length]).toEqual([
    shared,
    shared,
  ])
})

test("a deletion reaches the server from a new device, and after leaving and coming back", async () => {
  const server = await freshServer()
  const [old, fresh] = [await device(server), await device(server)]
  await old.label(9)
  await old.join(await server.invite())
  for (const number of [1, 2, 3]) await old.label(number)
  await old.sync()

  await fresh.join(await newInvitation(server))
  await fresh.import(await old.file("backupFile"))
  await fresh.call("deleteLabel", `${post(1).id}\t`)
  await fresh.sync()
  expect(await judgmentsOn(server)).toBe(2)
  await fresh.call("leaveTeam")
  await fresh.call("deleteLabel", `${post(2).id}\t`)
  await fresh.join(await newInvitation(server))
  expect(await judgmentsOn(server)).toBe(1)
})

test("a pilot's items are asked again in the main campaign, which never sees the pilot's answers", async () => {
  const [pilot, main] = [await freshServer(), await freshServer()]
  await pilot.add(selected(4))
  await main.add(selected(3))
  const heron = await device(pilot)
  await heron.join(await pilot.invite())
  await heron.answerQueue()
  await heron.join(await main.invite(), true)
  expect([await judgmentsOn(main), (await heron.table("queue")).length]).toEqual([0, 3])
  await heron.answerQueue()
  expect([await judgmentsOn(pilot), await judgmentsOn(main)]).toEqual([4, 3])
})

test("another annotator's file replaces nothing and is never passed on", async () => {
  const server = await freshServer()
  const [heron, stork] = [await device(server), await device(server)]
  await heron.join(await server.invite())
  await heron.label(1, { rationale: "mine" })
  for (const number of [1, 2]) await stork.label(number, { rationale: "theirs" })
  expect(await heron.import(await stork.file("teamFile"))).toBe(1)
  await heron.sync()
  expect([await judgmentsOn(server), (await heron.file("teamFile")).match(/mine|theirs/g)]).toEqual([1, ["mine"]])
})

test("an erased annotator's device drops the campaign's posts, unless the erasure was their own wish", async () => {
  const server = await freshServer()
  await server.add(selected(2))
  const heron = await device(server)
  await heron.join(await server.invite())
  await heron.answerQueue()
  await heron.page.route("**/my/erasure", async (route) => (await route.fetch(), route.abort()))
  await expect(heron.call("withdrawWork", (await heron.table("team"))[0].server)).rejects.toThrow("cannot be reached")
  await heron.sync()
  expect([(await heron.table("team")).length, (await heron.table("labels")).length]).toEqual([0, 2])

  await heron.join(await server.invite())
  await heron.answerQueue()
  await heron.label(7)
  for (const label of await heron.table("labels")) {
    const draft = await heron.call("draftForEditing", label)
    await heron.page.evaluate((draft) => window.client.database.drafts.put(draft), draft)
  }
  await server.owner("erasures", { kind: "annotator", name: "heron" })
  await heron.sync()
  expect(await heron.table("labels")).toMatchObject([{ judgment: { post: post(7) }, delivery: "local" }])
  expect(await heron.table("drafts")).toMatchObject([{ post: post(7) }])
})

test("an abandoned edit does not come back over a later label", async () => {
  const heron = await device(await freshServer())
  await heron.label(1)
  await heron.page.evaluate(async () => {
    const { database, draftForEditing } = window.client
    await database.drafts.put(await draftForEditing((await database.labels.toArray())[0]))
  })
  await heron.label(1, { keepLocal: true })
  expect(await heron.call("draftForEditing", (await heron.table("labels"))[0])).toMatchObject({ keepLocal: true })
})
