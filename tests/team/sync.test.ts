import fc from "fast-check"
import { chromium } from "playwright-core"
import { expect, onTestFinished, test } from "vitest"

import { studiedJudgments } from "../../scripts/campaign/study"
import { Campaign } from "../../scripts/campaign/campaign"
import { findBrowser } from "../../scripts/open/find-browser"
import { freshServer } from "../support/campaign"
import { CLIENT_PAGE } from "../support/sync-client"
import { post } from "../support/team-server"

const item = fc.nat(2)
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ does: fc.constant("label"), item, yes: fc.boolean() }) },
  { weight: 3, arbitrary: fc.record({ does: fc.constantFrom("keep local", "delete"), item }) },
  { weight: 4, arbitrary: fc.record({ does: fc.constantFrom("sync", "lose the reply", "lose the request") }) },
  { weight: 2, arbitrary: fc.record({ does: fc.constantFrom("send everything", "restore a fresh backup") }) },
)

/** Runs in the page: a new device joins, takes the steps, and syncs once on a sound network. */
async function volunteer({ invitation, alias, steps, posts }) {
  const { client, fetch: soundFetch } = window
  await Promise.all(client.database.tables.map((table) => table.clear()))
  await client.joinServer(invitation, alias, false)
  const syncBy = async (fetch) => {
    window.fetch = fetch
    await client.sync({ now: true }).finally(() => (window.fetch = soundFetch))
  }
  const draft = (item) => client.blankDraftForPost({ post: posts[item], scoreVisible: false })
  const actions = {
    label: ({ item, yes }) => client.saveDraft({ ...draft(item), checkWorthy: yes }),
    "keep local": ({ item }) => client.saveDraft({ ...draft(item), checkWorthy: true, keepLocal: true }),
    delete: ({ item }) => client.deleteLabel(`${posts[item].id}\t`),
    sync: () => syncBy(soundFetch),
    "lose the reply": () => syncBy((...request) => soundFetch(...request).then(() => Promise.reject())),
    "lose the request": () => syncBy(() => Promise.reject()),
    "send everything": () => client.sendEverything(),
    "restore a fresh backup": async () => client.importLabels(await client.backupFile()),
  }
  for (const step of steps) await actions[step.does](step)
  await actions.sync()
  const labels = await client.database.labels.toArray()
  return { deliveries: labels.map(({ delivery }) => delivery), waiting: await client.database.outbox.count() }
}

test("whatever a volunteer does on a faulty network, one good sync leaves the team with their last word", async () => {
  const server = await freshServer()
  const campaign = Campaign.open(server.db)
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-web-security"] })
  onTestFinished(() => (campaign.close(), browser.close()))
  const page = await browser.newPage()
  const address = `${server.address}client`
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body: CLIENT_PAGE }))
  await page.goto(address)
  const posts = [0, 1, 2].map((number) => post(number))

  let runs = 0
  const property = fc.asyncProperty(fc.array(step, { maxLength: 14, size: "max" }), async (steps) => {
    const invitation = { server: server.address, code: (await server.invite()).split("#")[1] }
    const alias = `v${runs++}`
    const device = await page.evaluate(volunteer, { invitation, alias, steps, posts })

    const last = posts.flatMap((_, item) => steps.findLast((step) => step.item === item) ?? [])
    const kept = last.filter(({ does }) => does !== "delete")
    expect(device).toEqual({
      deliveries: kept.map(({ does }) => (does === "label" ? "received" : "local")),
      waiting: 0,
    })
    const held = studiedJudgments(campaign).filter(({ annotator, current }) => current && annotator.alias === alias)
    expect(held.map(({ judgment }) => `${judgment.post.id} ${judgment.checkWorthy}`).sort()).toEqual(
      kept.filter(({ does }) => does === "label").map(({ item, yes }) => `${posts[item].id} ${yes}`),
    )
  })
  await fc.assert(property, { numRuns: 40 })
})
