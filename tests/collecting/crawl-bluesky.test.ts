import { expect, onTestFinished, test } from "vitest"
import { WebSocketServer } from "ws"

import { scratchFolder } from "../support/command"
import { postsIn, serve, start, textsIn } from "./local-services"

const POSTS = "app.bsky.feed.post"
const scratch = scratchFolder()

/** Jetstream's /subscribe: live events, after a replay from the cursor if there is one. */
async function jetstream(refusals = []) {
  const { server, url } = await serve((_, response) => response.writeHead(400).end())
  const verifyClient = (_, done) => (refusals.length > 0 ? done(false, refusals.shift()) : done(true))
  const sockets = new WebSocketServer({ server, path: "/subscribe", verifyClient })
  const [log, queries] = [[], []]
  let clock = Date.now() * 1000
  sockets.on("connection", (socket, request) => {
    const query = Object.fromEntries(new URL(request.url, url).searchParams)
    queries.push(query)
    for (const event of log) if (event.time_us >= query.cursor) socket.send(JSON.stringify(event))
  })
  const drop = () => sockets.clients.forEach((socket) => socket.terminate())
  onTestFinished(drop)
  const raw = (message) => sockets.clients.forEach((socket) => socket.send(message))
  function emit(event) {
    log.push({ ...event, time_us: ++clock })
    raw(JSON.stringify(log.at(-1)))
  }
  const commit = (operation, rkey, record, did = "did:plc:ada") =>
    emit({ did, kind: "commit", commit: { operation, collection: POSTS, rkey, record } })
  const post = (rkey, text, more = {}, did) => commit("create", rkey, { text, langs: ["tr"], ...more }, did)
  const connected = (times) => expect.poll(() => queries.length).toBe(times)
  return { url: url.replace("http", "ws"), queries, raw, emit, commit, post, drop, connected }
}

function project(name, sky, keywords) {
  const corpus = scratch.path(name)
  const edit = (text) => scratch.write(`${name}.txt`, text)
  const args = ["crawl", "bluesky", "--keywords", edit(keywords), "--corpus", corpus, "--url", sky.url]
  return { corpus, edit, crawl: (more = [], env = {}) => start([...args, ...more], env) }
}

test("keeps matching posts, and follows edits, deletions, closed accounts and the keyword file", async () => {
  const sky = await jetstream()
  const { corpus, edit, crawl } = project("live", sky, "seçim")
  const run = crawl(["--lang", "tr"])
  await sky.connected(1)
  expect(sky.queries[0]).toEqual({ wantedCollections: POSTS })

  const mistagged = "SEÇİM sonuçları bu akşam açıklanacak ve herkes büyük bir merakla bekliyor"
  sky.post("a", mistagged, { langs: ["en"], createdAt: "2999-01-01T00:00:00Z" })
  sky.post("b", "seçim yarın yapılacak")
  sky.post("c", "seçim dün yapıldı")
  sky.post("d", "hava bugün çok güzel")
  sky.post("e", "Das Wort seçim bedeutet Wahl", { langs: ["de"] })
  sky.post("f", "seçim için son gün", {}, "did:plc:bora")
  sky.raw("not JSON")
  await expect.poll(() => postsIn(corpus).length).toBe(4)
  expect(postsIn(corpus)[0]).toMatchObject({ id: `at://did:plc:ada/${POSTS}/a`, lang: "tr", authorId: "did:plc:ada" })
  expect(postsIn(corpus)[0].time).toBeLessThanOrEqual(Date.now())

  sky.commit("delete", "b")
  sky.commit("update", "c", { text: "seçim geçen hafta yapıldı", langs: ["tr"] })
  sky.emit({ did: "did:plc:ada", kind: "account", account: { active: false, status: "throttled" } })
  sky.emit({ did: "did:plc:bora", kind: "account", account: { active: false, status: "deactivated" } })
  edit("")
  await run.says("it has no keywords; the earlier keywords stay")
  edit("deprem*\nsel")
  await run.says("the list now has 2 keywords")
  sky.post("g", "seçim artık izlenmiyor")
  sky.post("h", "depremde kimse yaralanmadı")
  await expect
    .poll(() => textsIn(corpus))
    .toEqual([mistagged, "seçim geçen hafta yapıldı", "depremde kimse yaralanmadı"])
  expect((await run.stop()).status).toBe(0)
  expect(run.stderr).toContain("added 5 posts, removed 2, skipped 1 unreadable event")
})

test("resumes after a lost connection and after a crash, losing and doubling nothing", async () => {
  const refusals = []
  const sky = await jetstream(refusals)
  const { corpus, crawl } = project("resumed", sky, "seçim")
  const run = crawl()
  await sky.connected(1)
  sky.post("a", "seçim 1")
  await expect.poll(() => postsIn(corpus).length).toBe(1)
  refusals.push(503)
  sky.drop()
  sky.post("b", "seçim 2")
  await expect.poll(() => postsIn(corpus).length).toBe(2)
  await run.says("answered 503 instead of opening a Jetstream; trying again in 5 s")

  await run.stop("SIGKILL")
  sky.commit("delete", "a")
  for (const key of "cde") sky.post(key, `seçim ${key}`)
  expect((await crawl(["--max-posts", "2"]).ended).status).toBe(0)
  expect(textsIn(corpus)).toEqual(["seçim 2", "seçim c", "seçim d"])
  await crawl(["--max-posts", "1"]).ended
  expect(textsIn(corpus)).toEqual(["seçim 2", "seçim c", "seçim d", "seçim e"])
})

test("reconnects after silence, and gives up on a refusal", async () => {
  const refusals = []
  const sky = await jetstream(refusals)
  const run = project("silent", sky, "seçim").crawl([], { IMPATIENT: "1" })
  await sky.connected(1)
  refusals.push(400)
  expect((await run.ended).status).toBe(1)
  expect(run.stderr).toMatch(/silent for 30 s.*\n.*answered 400/)
})
