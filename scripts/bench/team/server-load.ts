import { spawn } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { request } from "node:http"
import { createInterface } from "node:readline"
import { json } from "node:stream/consumers"

import { chromium } from "playwright-core"

import type { Receipt } from "../../../src/core/campaign/protocol"
import { findBrowser } from "../../open/find-browser"
import { COMMAND } from "../../paths"
import { millisecondsFor } from "../figures"
import { judgmentNumbered, subjectNumbered } from "./invented-work"

const CLIENTS = 100
const JUDGMENTS = 100_000
/** Live labelling sends one judgment a request; a client that was offline sends many. */
const ROUNDS = { batchesOf20: { perRequest: 20, count: 80_000 }, oneAtATime: { perRequest: 1, count: 20_000 } }

/** Lighter than fetch, since the clients share the machine with the server. */
function post<Reply>(address: string, token: string, body: string): Promise<Reply> {
  return new Promise((resolve, reject) => {
    request(address, { method: "POST", headers: { authorization: `Bearer ${token}` } }, (response) => {
      if (response.statusCode === 200) resolve(json(response) as Promise<Reply>)
      else reject(new Error(`${address} answered ${response.statusCode}`))
    })
      .on("error", reject)
      .end(body)
  })
}

async function judgmentsPerSecond(
  address: string,
  tokens: string[],
  first: number,
  round: { perRequest: number; count: number },
): Promise<number> {
  const { perRequest, count } = round
  const work = tokens.map((token, client) => ({
    token,
    bodies: Array.from({ length: count / CLIENTS / perRequest }, (_, batch) => {
      const numbers = Array.from(
        { length: perRequest },
        (_, at) => first + (batch * perRequest + at) * CLIENTS + client,
      )
      return JSON.stringify({
        changes: numbers.map((number) => judgmentNumbered(number, subjectNumbered(Math.floor(number / 3)))),
      })
    }),
  }))
  const milliseconds = await millisecondsFor(() =>
    Promise.all(
      work.map(async ({ token, bodies }) => {
        for (const body of bodies) {
          const { received } = await post<Receipt>(`${address}api/1/my/changes`, token, body)
          if (received.length !== perRequest) throw new Error("the server refused a judgment")
        }
      }),
    ),
  )
  return (1000 * count) / milliseconds
}

async function dashboardMilliseconds(link: string): Promise<number> {
  const browser = await chromium.launch({ executablePath: findBrowser() })
  try {
    const page = await browser.newPage()
    await page.goto(link, { waitUntil: "commit" })
    const drawn = await page.waitForFunction(
      () => document.querySelectorAll("[role=img] svg").length === 3 && performance.now(),
    )
    await page.getByText(JUDGMENTS.toLocaleString("en"), { exact: true }).first().waitFor()
    return (await drawn.jsonValue()) as number
  } finally {
    await browser.close()
  }
}

/** The real server, with every receipt flushed to disk, and then its dashboard on what they sent. */
export async function measureServer(database: string): Promise<object> {
  const server = spawn(process.execPath, [COMMAND, "serve", "--db", database, "--port", "0"])
  try {
    const [line] = (await once(createInterface(server.stdout), "line")) as [string]
    const { dashboard } = JSON.parse(line) as { dashboard: string }
    const [address = "", owner = ""] = dashboard.split("#owner=")
    const items = Array.from({ length: Math.ceil(JUDGMENTS / 3) }, (_, number) => {
      const { post, claim } = subjectNumbered(number)
      return JSON.stringify({ ...post, claimId: claim?.id, claimText: claim?.text })
    })
    await post(`${address}owner/items?name=items.jsonl&kind=item`, owner, items.join("\n"))
    const tokens: string[] = []
    for (const link of await post<string[]>(`${address}owner/invitations`, owner, JSON.stringify({ count: CLIENTS }))) {
      const [token, alias] = [randomUUID(), `client ${tokens.length}`]
      await post(`${address}api/1/join`, "", JSON.stringify({ code: link.split("#")[1], token, alias }))
      await post(`${address}api/1/my/queue`, token, JSON.stringify({ lease: true, erasuresAfter: 0 }))
      tokens.push(token)
    }
    return {
      perSecondInBatchesOf20: await judgmentsPerSecond(address, tokens, 0, ROUNDS.batchesOf20),
      perSecondOneAtATime: await judgmentsPerSecond(address, tokens, ROUNDS.batchesOf20.count, ROUNDS.oneAtATime),
      dashboardMs: await dashboardMilliseconds(dashboard),
    }
  } finally {
    server.kill()
    await once(server, "exit")
  }
}
