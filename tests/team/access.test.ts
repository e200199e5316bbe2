import { randomUUID } from "node:crypto"
import { readFileSync, statSync } from "node:fs"

import { expect, test } from "vitest"

import { freshServer, scratch } from "../support/campaign"
import { kalbur } from "../support/command"
import { judgment, post, selected } from "../support/team-server"

test("it listens on loopback, and keeps no token or invitation in its private file", async () => {
  const server = await freshServer()
  const heron = await server.join("heron")
  const unused = (await server.invite()).split("#")[1]
  await server.stop()
  expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:/)
  const stored = readFileSync(server.db, "latin1")
  expect(stored).toContain("heron")
  for (const secret of [heron.token, heron.code, unused, server.ownerToken]) expect(stored).not.toContain(secret)
  expect(statSync(server.db).mode & 0o077).toBe(0)
})

test("an invitation works once, but its join can be repeated", async () => {
  const server = await freshServer()
  const { id, code, token } = await server.join("heron")
  const join = (body) => server.call("api/1/join", "", body)
  expect((await join({ code, token, alias: "heron" })).body.annotator.id).toBe(id)
  expect((await join({ code, token: randomUUID(), alias: "stork" })).status).toBe(404)
  const second = { code: (await server.invite()).split("#")[1], token: randomUUID() }
  expect((await join({ ...second, alias: "HERON" })).body.error).toBe("that alias is taken")
  expect((await join({ ...second, alias: "stork" })).status).toBe(200)
})

test("an annotator sees nobody's labels, no gold answer and none of the owner's pages", async () => {
  const server = await freshServer()
  await server.add([{ ...selected(1, 90)[0], check_worthy: 1, explanation: "the gold reason" }], "gold")
  await server.add(selected(2))
  const [heron, stork] = [await server.join("heron"), await server.join("stork")]
  await heron.send(...(await heron.tasks()).map((task) => judgment(task, { rationale: "a private thought" })))
  const { body } = await stork.my("queue", { lease: true, erasuresAfter: 0 })
  expect(body.tasks.map((task) => Object.keys(task))).toEqual(Array(3).fill(["post", "claim"]))
  expect(JSON.stringify(body)).not.toMatch(/heron|private thought|gold/)
  for (const path of ["overview", "disagreements", "rationales"]) {
    for (const token of [stork.token, ""]) expect((await server.call(`owner/${path}`, token)).status).toBe(401)
  }
  expect((await server.call("owner/invitations", stork.token, { count: 1 })).status).toBe(401)
})

test("revoking ends a token and frees its items; a new invitation restores the same annotator", async () => {
  const server = await freshServer()
  await server.set({ annotatorsPerItem: 1 })
  await server.add(selected(3))
  const [heron, stork] = [await server.join("heron"), await server.join("stork")]
  await heron.send(judgment((await heron.tasks())[0]))
  await server.owner(`annotators/${heron.id}/revocation`, {})
  expect((await heron.my("changes", { changes: [] })).status).toBe(401)
  expect((await server.call("api/1/join", "", { code: heron.code, token: heron.token, alias: "heron" })).status).toBe(
    404,
  )
  expect(await stork.tasks()).toHaveLength(2)

  const [{ invitation: link }] = kalbur(["campaign", "invite", "--annotator", "Heron", "--db", server.db]).rows
  const { body } = await server.call("api/1/join", "", {
    code: link.split("#")[1],
    token: randomUUID(),
    alias: "heron",
  })
  expect(body.annotator.id).toBe(heron.id)
  expect((await heron.my("changes", { changes: [] })).status).toBe(401)
  expect((await server.owner("overview")).annotators[0]).toMatchObject({ state: "joined", judged: 1 })
})

test("a bad change is refused by name and cause, and the good ones beside it are kept", async () => {
  const server = await freshServer()
  const heron = await server.join("heron")
  const changes = [
    judgment({ post: post(1) }, { checkWorthy: "yes" }),
    judgment({ post: post(2) }, { checkWorthy: null }),
    judgment({ post: post(3) }, { rationale: "x".repeat(2001) }),
    judgment({ post: post(4, { visibility: "protected" }) }),
    judgment({ post: post(5) }, { rationale: "'); DROP TABLE votes; --" }),
  ]
  const { received, refused } = await heron.send(...changes)
  expect(received).toEqual([changes[4].id])
  expect(refused.map(({ reason }) => reason)).toEqual([
    "checkWorthy is not valid",
    "it must be answered or skipped",
    "rationale is past its limit of 2000",
    "the post's author is protected",
  ])
  expect((await server.owner("overview")).agreement.judgments).toBe(1)
})

test("one person's judgment is not taken again under a second alias", async () => {
  const server = await freshServer()
  const label = judgment({ post: post(1) })
  await (await server.join("heron")).send(label)
  expect((await (await server.join("stork")).send(label)).refused).toMatchObject([
    { reason: "it was already sent under another alias" },
  ])
})

test("a ruling stays listed after the votes come to agree", async () => {
  const server = await freshServer()
  const [heron, stork] = [await server.join("heron"), await server.join("stork")]
  await heron.send(judgment({ post: post(1) }))
  await stork.send(judgment({ post: post(1) }, { checkWorthy: false }))
  const [{ item }] = await server.owner("disagreements")
  await server.owner("rulings", { item, checkWorthy: false, relevant: null })
  await stork.send(judgment({ post: post(1) }))
  expect(await server.owner("disagreements?ruled=true")).toMatchObject([{ item, ruling: { checkWorthy: false } }])
})

test("bodies, their size and their rate are limited, one member at a time", async () => {
  const server = await freshServer()
  const [heron, stork] = [await server.join("heron"), await server.join("stork")]
  expect(await heron.my("changes", "{")).toEqual({ status: 400, body: { error: "the body is not valid JSON" } })
  expect((await heron.my("changes", { changes: Array(201).fill({ id: "" }) })).body.error).toBe(
    "changes is past its limit of 200",
  )

  const statuses = new Set()
  for (let round = 0; round < 100 && !statuses.has(429); round++) {
    const replies = await Promise.all(Array.from({ length: 50 }, () => heron.my("changes", "{")))
    for (const { status } of replies) statuses.add(status)
  }
  expect(statuses).toEqual(new Set([400, 429]))
  expect((await stork.my("changes", { changes: [] })).status).toBe(200)
  expect((await stork.my("changes", " ".repeat(4_000_001))).status).toBe(413)
})

test("serve names what stops it", async () => {
  const server = await freshServer()
  const serve = (...args) => kalbur(["serve", "--db", scratch.path("other.db"), ...args]).stderr
  expect(serve("--port", String(server.port))).toContain("is in use")
  expect(serve("--host", "0.0.0.0")).toContain("need HTTPS")
  expect(serve("--url", "http://labels.example")).toContain("https://")
  expect(serve("--db", scratch.write("notes.txt", "Not a database, though long enough to be read as one."))).toContain(
    "not a database",
  )
})
