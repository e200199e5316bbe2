import { spawn } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { createInterface } from "node:readline"

import { COMMAND } from "../../scripts/paths"

export const postId = (number) => String(1890000000000000000n + BigInt(number))

export const post = (number, changes = {}) => ({
  id: postId(number),
  text: `Invented post ${number}: the harbour tunnel cost ${number} million`,
  lang: "en",
  handle: `writer_${number}`,
  translated: false,
  truncated: false,
  visibility: "public",
  ...changes,
})

/** Rows as kalbur select prints them: three posts to a claim. */
export const selected = (count, first = 1) =>
  Array.from({ length: count }, (_, at) => {
    const { id, text, lang, handle } = post(first + at)
    const claim = Math.floor((first + at) / 3)
    return { claimId: `claim-${claim}`, id, text, lang, handle, claimText: `Invented claim ${claim} about the tunnel` }
  })

let revision = 0

export const judgment = ({ post, claim = null }, changes = {}) => ({
  type: "judgment",
  id: randomUUID(),
  revision: ++revision,
  post,
  claim,
  relevant: claim ? true : null,
  checkWorthy: true,
  rationale: "public money",
  skipped: null,
  guidelineVersion: null,
  scoreVisible: false,
  seconds: 12,
  createdAt: new Date().toISOString(),
  ...changes,
})

export const withdrawal = ({ post, claim }, undo = false) => ({
  type: "withdrawal",
  id: randomUUID(),
  revision: ++revision,
  item: `${post.id}\t${claim?.id ?? ""}`,
  undo,
})

/** The real `kalbur serve` on a free port. It can be killed, and started again on the same one. */
export async function startServer(db, args = []) {
  const server = {
    db,
    port: 0,
    async start() {
      const child = spawn(process.execPath, [COMMAND, "serve", "--db", db, "--port", String(this.port), ...args])
      const exit = once(child, "exit")
      this.stop = (signal = "SIGTERM") => (child.kill(signal), exit)
      const [line] = await once(createInterface(child.stdout), "line")
      this.dashboard = JSON.parse(line).dashboard
      ;[this.address, this.ownerToken] = this.dashboard.split("#owner=")
      this.port = Number(new URL(this.address).port)
    },
    async call(path, token, body) {
      const response = await fetch(this.address + path, {
        method: body === undefined ? "GET" : "POST",
        headers: { authorization: `Bearer ${token}` },
        body: typeof body === "string" ? body : JSON.stringify(body),
      })
      return { status: response.status, body: await response.json() }
    },
    async owner(path, body) {
      const reply = await this.call(`owner/${path}`, this.ownerToken, body)
      if (reply.status !== 200) throw new Error(reply.body.error)
      return reply.body
    },
    add(rows, kind = "item", group = "") {
      return this.owner(
        `items?name=rows.jsonl&kind=${kind}&group=${group}`,
        rows.map((row) => JSON.stringify(row)).join("\n"),
      )
    },
    async set(changes) {
      await this.owner("settings", { ...(await this.owner("overview")).settings, ...changes })
    },
    async invite(group) {
      return (await this.owner("invitations", { count: 1, group }))[0]
    },
    async join(alias, group) {
      const [code, token] = [(await this.invite(group)).split("#")[1], randomUUID()]
      const { annotator } = (await this.call("api/1/join", "", { code, token, alias })).body
      const my = (path, body) => this.call(`api/1/my/${path}`, token, body)
      return {
        ...annotator,
        code,
        token,
        my,
        send: async (...changes) => (await my("changes", { changes })).body,
        tasks: async (lease = true) => (await my("queue", { lease, erasuresAfter: 0 })).body.tasks,
      }
    },
  }
  await server.start()
  return server
}
