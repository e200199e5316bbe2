import { describe, expect, test } from "vitest"

import { Corpus } from "../../scripts/corpus/corpus"
import { scratchFolder } from "../support/command"
import { postsIn, sendJson, start, textsIn } from "./local-services"
import { TOKEN, xPost, xService } from "./x-service"

const STREAM = "/2/tweets/search/stream"
const SEARCH = "/2/tweets/search/recent"
const MINUTE = 60_000
const scratch = scratchFolder()
let count = 0

function project(x, keywords) {
  const name = `crawl-${++count}`
  const corpus = scratch.path(name)
  const edit = (text) => scratch.write(`${name}.txt`, text)
  const common = ["--keywords", edit(keywords), "--corpus", corpus, "--url", x.url]
  const crawl = (source, cap, more = [], env = {}) =>
    start(["crawl", source, ...common, "--max-posts", `${cap}`, ...more], { X_BEARER_TOKEN: TOKEN, ...env })
  return { corpus, edit, crawl }
}

async function connection(x, nth) {
  await expect.poll(() => x.streams.length).toBeGreaterThanOrEqual(nth)
  return x.streams[nth - 1]
}

const manyPosts = (length, word, from = 0) =>
  Array.from({ length }, (_, at) => xPost(from + at, `${word} ${at}`, (at + 2) * MINUTE))

describe("the filtered stream", () => {
  test("stores whole posts, follows edits of the keywords, and stops at the cap", async () => {
    const foreign = { id: "1", value: "cats", tag: "theirs" }
    const x = await xService({ rules: [foreign, { id: "2", value: "stale", tag: "kalbur" }] })
    const { corpus, edit, crawl } = project(x, "seçim\n#deprem\n")
    const run = crawl("x-stream", 10, ["--lang", "tr"])
    const stream = await connection(x, 1)
    expect(x.rules.map(({ value }) => value)).toEqual(["cats", '("seçim" OR #deprem) lang:tr -is:retweet'])
    expect(x.asked(STREAM)[0].query).toEqual({ "tweet.fields": "author_id,created_at,lang,note_tweet" })

    const bytes = Buffer.from(x.line(xPost(0, "seçim &amp; sandık")))
    const insideALetter = bytes.indexOf("ç") + 1
    await new Promise((sent) => stream.write(bytes.subarray(0, insideALetter), sent))
    stream.write(bytes.subarray(insideALetter))
    stream.write(`\r\n{"broken\r\n${x.line(xPost(1, "cats"), "theirs")}`)
    stream.write(x.line(xPost(2, "seçim uzun…", 0, { note_tweet: { text: "seçim uzun bir yazı" } })))
    stream.write(x.line(xPost(3, "seçim yanlş")))
    stream.write(x.line(xPost(4, "seçim yanlış", 0, { edit_history_tweet_ids: [xPost(3).id, xPost(4).id] })))
    await expect.poll(() => textsIn(corpus)).toEqual(["seçim & sandık", "seçim uzun bir yazı", "seçim yanlış"])
    expect(postsIn(corpus)[0]).toMatchObject({ id: "1900000000000000001", authorId: "42", lang: "tr" })

    edit("refused")
    await run.says("Reference to invalid operator; the earlier keywords stay")
    expect(x.rules[1].value).toContain("seçim")
    edit("enflasyon")
    await run.says("the list now has 1 keyword")
    expect(x.rules).toMatchObject([foreign, { value: '"enflasyon" lang:tr -is:retweet' }])

    stream.write(
      manyPosts(50, "enflasyon", 10)
        .map((post) => x.line(post))
        .join(""),
    )
    expect((await run.ended).status).toBe(0)
    expect(run.stderr).toContain("added 9 posts, removed 1; paid for 10 of 10 posts, $0.05")
    expect(x.streams).toHaveLength(1)

    const again = await crawl("x-stream", 10).ended
    expect([again.status, x.streams.length]).toEqual([1, 1])
    expect(again.stderr).toContain("raise --max-posts")
  })

  test("backs off as documented, and searches for what it missed", async () => {
    const busy = (response) => response.writeHead(503).end("<html>busy</html>")
    const taken = (response) => sendJson(response, { connection_issue: "TooManyConnections" }, 429)
    const faults = { [STREAM]: [] }
    const x = await xService({ faults, indexLagMs: -MINUTE })
    const { corpus, crawl } = project(x, "seçim")
    const run = crawl("x-stream", 100)
    const first = await connection(x, 1)
    x.posts.push(xPost(0, "seçim long before", 10 * MINUTE), xPost(2, "seçim in the gap"))
    faults[STREAM].push((response) => response.destroy(), busy, busy, taken, taken)
    first.write(x.line(xPost(1, "seçim before")))
    first.write(`${JSON.stringify({ errors: [{ title: "operational-disconnect" }] })}\r\n`)

    const second = await connection(x, 2)
    second.end(Buffer.from(`${x.line(xPost(3, "seçim after"))}{"data":{"text":"ç`).subarray(0, -1))
    await connection(x, 3)
    await expect.poll(() => textsIn(corpus)).toEqual(["seçim before", "seçim in the gap", "seçim after"])
    const waits = run.stderr.match(/(?<=trying again ).*/g)
    expect(waits).toEqual(["now", "in 0.25 s", "in 5 s", "in 10 s", "in 60 s", "in 120 s", "in 0.5 s"])
    expect((await run.stop()).status).toBe(0)
  })

  test("reconnects when the heartbeat stops", async () => {
    const x = await xService()
    const run = project(x, "seçim").crawl("x-stream", 100, ["--no-fill-gaps"], { IMPATIENT: "1" })
    await connection(x, 2)
    await run.says("silent for 30 s")
    expect(x.asked(SEARCH)).toEqual([])
  })
})

describe("recent search", () => {
  test("stops at the cap, then goes on without paying for any post twice", async () => {
    const x = await xService({ posts: manyPosts(250, "seçim") })
    const { corpus, edit, crawl } = project(x, "seçim")
    expect((await crawl("x-search", 130).ended).stderr).toContain("paid for 130 of 130 posts, $0.65")
    expect([x.billed, postsIn(corpus).length]).toEqual([130, 130])

    x.posts.push(...manyPosts(5, "deprem", 1000))
    edit("seçim\ndeprem")
    expect((await crawl("x-search", 1000).ended).status).toBe(0)
    expect([x.billed, postsIn(corpus).length]).toEqual([255, 255])
  })

  test("splits a long list into queries that share the cap", async () => {
    const x = await xService({ posts: [...manyPosts(300, "seçim"), ...manyPosts(5, "deprem", 1000)] })
    const fillers = Array.from({ length: 60 }, (_, at) => `sözcük${at}`)
    const { corpus, crawl } = project(x, ["seçim", ...fillers, "deprem"].join("\n"))
    await crawl("x-search", 100).ended
    expect(textsIn(corpus).filter((text) => text.startsWith("deprem"))).toHaveLength(5)
    expect(x.billed).toBeLessThanOrEqual(100)
  })

  test("drops a removed keyword in mid-search, and loses nothing of the others", async () => {
    const x = await xService({ posts: [...manyPosts(40, "seçim"), ...manyPosts(40, "deprem", 1000)] })
    const { corpus, edit, crawl } = project(x, "seçim\ndeprem")
    await crawl("x-search", 20).ended
    edit("seçim")
    await crawl("x-search", 1000).ended
    const held = (word) => textsIn(corpus).filter((text) => text.startsWith(word)).length
    expect([held("seçim"), held("deprem")]).toEqual([40, 10])
    edit("seçim\ndeprem")
    await crawl("x-search", 1000).ended
    expect(held("deprem")).toBe(40)
  })

  test("a search in another language leaves the first one's remainder to be resumed", async () => {
    const x = await xService({ posts: manyPosts(40, "seçim") })
    const { crawl } = project(x, "seçim")
    await crawl("x-search", 20, ["--lang", "tr"]).ended
    await crawl("x-search", 1000, ["--lang", "ar"]).ended
    const earlier = x.asked(SEARCH).length
    await crawl("x-search", 1000, ["--lang", "tr"]).ended
    expect(x.asked(SEARCH)[earlier].query).toMatchObject({
      query: expect.stringContaining("lang:tr"),
      next_token: expect.any(String),
    })
  })

  test("waits for a rate limit to reset, and polls for new keywords", async () => {
    function limited(response) {
      const now = Math.floor(Date.now() / 1000)
      const limits = { "x-rate-limit-remaining": "0", "x-rate-limit-reset": `${now + 42}` }
      sendJson(response, { title: "Too Many Requests" }, 429, { ...limits, date: new Date(now * 1000).toUTCString() })
    }
    const x = await xService({ posts: manyPosts(3, "deprem"), faults: { [SEARCH]: [limited] } })
    const { corpus, edit, crawl } = project(x, "seçim")
    const run = crawl("x-search", 100, ["--every", "1"])
    await run.says("X answered 429: Too Many Requests; trying again in 42 s")
    edit("deprem")
    await expect.poll(() => postsIn(corpus).length).toBe(3)
  })

  test("gives up on a used-up monthly cap", async () => {
    const problem = { type: "https://api.x.com/2/problems/usage-capped", detail: "Usage cap exceeded" }
    const x = await xService({ faults: { [SEARCH]: [(response) => sendJson(response, problem, 429)] } })
    const { status, stderr } = await project(x, "seçim").crawl("x-search", 100).ended
    expect([status, x.requests.length]).toEqual([1, 1])
    expect(stderr).toContain("Usage cap exceeded")
  })
})

test.each([
  ["wrong-token", "X answered 401: Bearer [hidden] is not valid: check X_BEARER_TOKEN"],
  ["wrong-token\nmore", "X_BEARER_TOKEN holds a space"],
  ["", "set X_BEARER_TOKEN"],
])("the token %j is refused, and never shown", async (token, message) => {
  const x = await xService()
  const { status, stderr } = await project(x, "seçim").crawl("x-stream", 100, [], { X_BEARER_TOKEN: token }).ended
  expect(status).toBe(1)
  expect(stderr).toContain(message)
  expect(stderr).not.toContain("wrong-token")
  expect(x.requests.length).toBeLessThan(2)
})

test("posts that left X are removed when a check is due; imported ones only when asked", async () => {
  const posts = manyPosts(4, "seçim")
  const imported = [
    { id: xPost(9).id, text: "imported" },
    { id: "20", text: "a table's own id" },
  ]
  const verdicts = [
    { id: posts[0].id, action: "delete", reason: "deleted" },
    { id: posts[1].id, action: "scrub_geo", reason: "geo_scrubbed" },
    { id: posts[2].id, action: "rehydrate", reason: "tweet_edited" },
    ...imported.map(({ id }) => ({ id, action: "delete", reason: "suspended" })),
  ]
  const x = await xService({ posts, verdicts })
  x.jobs.push({ id: "0", name: "kalbur", status: "created" })
  const { corpus: folder, crawl } = project(x, "seçim")
  await crawl("x-search", 100).ended
  const corpus = new Corpus(folder)
  corpus.add(imported)
  corpus.setNote("xDeletionsChecked", `${Date.now() - 13 * 60 * MINUTE}`)
  corpus.close()

  await crawl("x-search", 100).ended
  expect(x.uploaded).toEqual(posts.map(({ id }) => id))
  expect(textsIn(folder)).toEqual(["seçim 1", "seçim 3", "imported", "a table's own id"])

  const args = ["crawl", "x-deletions", "--corpus", folder, "--url", x.url, "--imported"]
  expect((await start(args, { X_BEARER_TOKEN: TOKEN }).ended).stderr).toContain("checked 3 posts, removed 1")
  expect(textsIn(folder)).toEqual(["seçim 1", "seçim 3", "a table's own id"])
})
