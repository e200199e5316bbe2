import { once } from "node:events"
import { readFileSync } from "node:fs"
import { createServer } from "node:http"
import { text } from "node:stream/consumers"

import { afterAll, describe, expect, onTestFinished, test } from "vitest"

import { writeClaims, writePosts } from "../../scripts/bench/corpus/invented-posts"
import { dropIndex } from "../../scripts/bench/corpus/opensearch-index"
import { OpenSearchEngine } from "../../scripts/corpus/engines/opensearch"
import { OpenSearchClient } from "../../scripts/corpus/engines/opensearch-client"
import { jsonLines, kalbur, scratchFolder } from "../support/command"
import { CLAIMS, POSTS, SELECTED } from "./small-corpus"

const server = process.env.KALBUR_OPENSEARCH
const scratch = scratchFolder()
const pairs = ({ rows }) => rows.map(({ claimId, id }) => `${claimId} ${id}`)

describe.runIf(server)("on a real OpenSearch", () => {
  const [small, large] = [scratch.path("small"), scratch.path("large")]
  afterAll(() => Promise.all([small, large].map((corpus) => dropIndex(server, corpus))))

  test("the same commands give the same posts, and the corpus remembers the server but not the password", async () => {
    const withPassword = server.replace("//", "//ayse:zzparola@")
    expect(kalbur(["import", "-", "--corpus", small, "--opensearch", withPassword], jsonLines(POSTS)).status).toBe(0)
    const select = () => kalbur(["select", "--corpus", small, "--claims", "-"], jsonLines(CLAIMS))
    const first = select()
    expect(pairs(first)).toEqual(SELECTED)
    expect(first.rows[0].selection).toMatchObject({ engine: "opensearch", texts: 10 })
    expect(readFileSync(`${small}/posts.sqlite`).includes("zzparola")).toBe(false)

    expect(kalbur(["erase", "--corpus", small, "--post", "11"]).status).toBe(0)
    expect(select().rows[0].selection.texts).toBe(9)
    await dropIndex(server, small)
    expect(pairs(select())).toEqual(SELECTED.slice(0, -1))
  })

  test("three shards select substantially the posts that the embedded engine does", async () => {
    const [posts, claims] = [scratch.path("posts.jsonl"), scratch.path("claims.jsonl")]
    await writePosts(posts, 10_000)
    await writeClaims(claims, 100, 10_000)
    kalbur(["import", posts, "--corpus", large, "--opensearch", server, "--shards", "3"])
    const select = (...more) => kalbur(["select", "--corpus", large, "--claims", claims, ...more])
    const [remote, embedded] = [select(), select("--embedded")]
    expect([remote, embedded].map(({ rows }) => [rows.length, rows[0].selection.engine])).toEqual([
      [300, "opensearch"],
      [300, "lancedb"],
    ])
    expect(pairs(remote).filter((pair) => pairs(embedded).includes(pair)).length).toBeGreaterThanOrEqual(294)
    expect(select("--opensearch", server, "--shards", "5").stderr).toMatch(/has this corpus in 3 shards/)
  })
})

/** For the faults that a healthy server does not show. */
async function faultyServer(answer) {
  const http = createServer(async (request, response) => {
    const [status, reply] = request.url.endsWith("_settings")
      ? [200, { texts: { settings: { index: { number_of_shards: "1" } } } }]
      : (answer(request, await text(request)) ?? [200, {}])
    response.writeHead(status).end(JSON.stringify(reply))
  })
  await once(http.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => http.close())
  return `127.0.0.1:${http.address().port}`
}
const open = (address) => OpenSearchEngine.open(new OpenSearchClient(address), "texts")
const items = (...statuses) => ({
  errors: true,
  items: statuses.map((status) => ({
    create: { status, error: { type: "cluster_block_exception", reason: "disk full" } },
  })),
})

test("what a busy server turns away is sent again, and nothing else", async () => {
  const sent = []
  const replies = [
    [429, {}],
    [200, items(409, 429)],
    [200, { errors: false }],
    [200, items(403)],
  ]
  const host = await faultyServer(({ url }, body) =>
    url.includes("_bulk") ? sent.push(body.match(/bir|iki/g)) && replies.shift() : undefined,
  )
  const engine = await open(`http://${host}`)
  await engine.add([
    [1, "bir"],
    [2, "iki"],
  ])
  await engine.save()
  expect(sent).toEqual([["bir", "iki"], ["bir", "iki"], ["iki"]])
  await engine.add([[3, "üç"]])
  await expect(engine.save()).rejects.toThrow(/refused 1 text: cluster_block_exception: disk full/)
})

test("credentials are sent, and never shown", async () => {
  const right = `Basic ${btoa("ayse:p@ss")}`
  const host = await faultyServer(({ headers }) =>
    headers.authorization === right ? undefined : [401, "Unauthorized"],
  )
  await open(`http://ayse:p%40ss@${host}`)
  await expect(open(`http://ayse:wrong@${host}`)).rejects.toThrow(
    `OpenSearch at http://${host} refused the credentials`,
  )
  expect(() => new OpenSearchClient("http://ayse:secret@search.invalid")).toThrow(/unencrypted/)
})

test("a search that missed a shard is an error, not a shorter ranking", async () => {
  const host = await faultyServer(({ url }) =>
    url.includes("_search") ? [200, { _shards: { failed: 1 } }] : undefined,
  )
  await expect((await open(`http://${host}`)).search(["bir"], 10)).rejects.toThrow(/only some of the shards/)
})
