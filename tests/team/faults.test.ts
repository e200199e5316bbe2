import { once } from "node:events"
import { createServer } from "node:http"
import { text } from "node:stream/consumers"

import fc from "fast-check"
import { chromium } from "playwright-core"
import { expect, onTestFinished, test } from "vitest"

import { studiedJudgments } from "../../scripts/campaign/study"
import { Campaign } from "../../scripts/campaign/campaign"
import { findBrowser } from "../../scripts/open/find-browser"
import { freshServer } from "../support/campaign"
import { CLIENT_PAGE } from "../support/sync-client"
import { selected } from "../support/team-server"

const KILL_EVERY = 30

/** Stands between clients and server: loses requests, repeats them, drops replies, and kills the server as it writes. */
async function faultyProxy(server) {
  const dice = fc.sample(fc.integer({ min: 0, max: 9 }), { numRuns: 997, unbiased: true })
  const faults = { lost: 0, repeated: 0, dropped: 0, killed: 0 }
  let [requests, writes, restart] = [0, 0, Promise.resolve()]
  const proxy = createServer(async (request, response) => {
    if (request.method === "GET") return response.setHeader("content-type", "text/html; charset=utf-8").end(CLIENT_PAGE)
    const init = {
      method: "POST",
      headers: { authorization: request.headers.authorization ?? "" },
      body: await text(request),
    }
    const forward = () =>
      fetch(new URL(request.url, server.address), init).then(
        async (reply) => [reply.status, await reply.text()],
        () => [502, ""],
      )
    const fail = (kind) => (faults[kind]++, response.writeHead(502).end())
    await restart
    const roll = dice[requests++ % dice.length]
    if (roll === 0) return fail("lost")
    const sent = forward()
    if (request.url.endsWith("changes") && ++writes % KILL_EVERY === 0) {
      const pause = new Promise((resolve) => setTimeout(resolve, 1 + 2 * faults.killed++))
      restart = pause.then(() => server.stop("SIGKILL")).then(() => server.start())
    }
    if (roll === 1 && ++faults.repeated) await forward()
    const [status, body] = await sent
    if (roll === 2) return fail("dropped")
    response.writeHead(status).end(body)
  }).listen(0, "127.0.0.1")
  await once(proxy, "listening")
  onTestFinished(() => void proxy.close())
  return { faults, address: `http://127.0.0.1:${proxy.address().port}/`, settled: () => restart }
}

/** Runs in a page: one volunteer, on the extension's own storage and sync code, until no work is left. */
async function volunteer({ invitation, alias }) {
  const { joinServer, sync, database, draftForTask, saveDraft } = window.client
  while (
    await joinServer(invitation, alias, false).then(
      () => false,
      () => true,
    )
  );
  for (;;) {
    await sync({ lease: true, now: true })
    const queue = await database.queue.toArray()
    if (queue.length === 0 && !(await database.team.get("team")).backOff) break
    for (const { task } of queue) {
      await saveDraft({
        ...(await draftForTask(task)),
        relevant: true,
        checkWorthy: (alias.length + Number(task.post.id.at(-1))) % 3 > 0,
        rationale: "a sum",
      })
    }
  }
  const labels = await database.labels.toArray()
  return labels.map(({ judgment, delivery }) => `${judgment.id} ${alias} ${judgment.checkWorthy} ${delivery}`)
}

test(
  "7 clients make 6,861 judgments through a faulty network, and none is lost or doubled",
  { timeout: 400_000 },
  async () => {
    const server = await freshServer()
    await server.add(selected(2287))
    const codes = (await server.owner("invitations", { count: 7 })).map((link) => link.split("#")[1])
    const proxy = await faultyProxy(server)
    const browser = await chromium.launch({ executablePath: findBrowser() })
    onTestFinished(() => browser.close())

    const made = await Promise.all(
      codes.map(async (code, at) => {
        const page = await browser.newPage()
        await page.goto(proxy.address)
        return page.evaluate(volunteer, { invitation: { server: proxy.address, code }, alias: "v".repeat(at + 1) })
      }),
    )

    await proxy.settled()
    for (const count of Object.values(proxy.faults)) expect(count).toBeGreaterThanOrEqual(3)
    expect((await server.owner("overview")).coverage).toEqual([{ votes: 3, items: 2287 }])
    const campaign = Campaign.open(server.db)
    const stored = studiedJudgments(campaign).map(
      ({ judgment, annotator }) => `${judgment.id} ${annotator.alias} ${judgment.checkWorthy} received`,
    )
    expect(campaign.get("PRAGMA integrity_check")).toEqual({ integrity_check: "ok" })
    campaign.close()
    expect(stored).toHaveLength(6861)
    expect(stored.sort()).toEqual(made.flat().sort())
  },
)
