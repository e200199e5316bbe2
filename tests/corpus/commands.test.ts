import { spawn } from "node:child_process"
import { once } from "node:events"
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { join } from "node:path"
import { gzipSync } from "node:zlib"

import { parse } from "csv-parse/sync"
import { beforeAll, describe, expect, test } from "vitest"

import { writeClaims, writePosts } from "../../scripts/bench/corpus/invented-posts"
import { Corpus } from "../../scripts/corpus/corpus"
import { COMMAND } from "../../scripts/paths"
import { jsonLines, kalbur, scratchFolder } from "../support/command"
import { CLAIMS, POSTS, SELECTED } from "./small-corpus"

const scratch = scratchFolder()
const claims = scratch.write("claims.jsonl", jsonLines(CLAIMS))
const posts = scratch.write("posts.jsonl.gz", gzipSync(jsonLines(POSTS)))
const select = (corpus, ...more) => kalbur(["select", "--corpus", corpus, "--claims", claims, ...more])
const pairs = ({ rows }) => rows.map(({ claimId, id }) => `${claimId} ${id}`)

describe("a small corpus", () => {
  const corpus = scratch.path("small")
  let imported
  beforeAll(
    () =>
      (imported = kalbur(["import", posts, "-", "--corpus", corpus], '{"text":\n{"id":"1","text":"x"}\n{"limit":{}}')),
  )

  test("import counts each line, and gives the reason for each that it rejects", () => {
    expect(imported.status).toBe(0)
    expect(imported.rows).toMatchObject([{ added: POSTS.length, rejected: 2, notices: 1 }])
    expect(imported.stderr).toMatch(/standard input: line 1 is not valid JSON/)
    expect(imported.stderr).toMatch(/line 2 has the id "1", which the corpus holds with another text/)
  })

  test("select gives rows that can feed a campaign, with their parameters", () => {
    const result = select(corpus)
    expect(pairs(result)).toEqual(SELECTED)
    expect(result.rows[0]).toMatchObject({
      text: POSTS[0].text,
      claimText: CLAIMS[0].text,
      publisher: "Örnek Doğrulama",
      lang: "tr",
      handle: "ayse_ornek",
      time: "2019-03-04T00:00:00.000Z",
      copies: 2,
      selection: { perClaim: 3, similarity: 0.8, compare: "all", engine: "lancedb" },
    })
    expect(result.stderr).toMatch(/Selected 8 posts for 7 claims; 6 claims got fewer than 3/)
  })

  test("--paper lets claims share posts, and CSV holds the same fields", () => {
    const rows = parse(select(corpus, "--paper", "--per-claim", "1", "--format", "csv").stdout, {
      columns: true,
      bom: true,
    })
    expect(pairs({ rows }).slice(0, 2)).toEqual(["bridge 1", "bridge-again 1"])
    expect(JSON.parse(rows[0].selection)).toMatchObject({ perClaim: 1, compare: "neighbour" })
  })

  test("a period and a language narrow the selection", () => {
    expect(pairs(select(corpus, "--since", "2019-05-01", "--until", "2019-05-01", "--lang", "tr"))).toEqual([
      "bridge 2",
    ])
  })

  test("summary counts by month and language, and detects a language that is not given", () => {
    expect(kalbur(["summary", "--corpus", corpus]).rows).toEqual([
      { month: "2019-03", lang: "tr", posts: 8 },
      { month: "2019-05", lang: "ar", posts: 1 },
      { month: "2019-05", lang: "tr", posts: 1 },
      { month: null, lang: "en", posts: 1 },
    ])
    expect(kalbur(["summary", "--corpus", corpus, "--format", "table"]).stdout).toMatch(
      /2019-03 +8 +8 .*█+\n2019-04 +0/,
    )
  })

  test("select sees what a crawl adds and deletes while it has the corpus open", () => {
    const crawl = new Corpus(corpus)
    crawl.add([{ id: "at://did:plc:a/app.bsky.feed.post/3k", text: "IĞDIR kayısısı bu yıl erken çiçek açtı" }])
    crawl.delete(["1", "7"])
    const selected = pairs(select(corpus))
    crawl.close()
    expect(selected).toContain("bridge 2")
    expect(selected.filter((pair) => pair.startsWith("letters"))).toEqual([
      "letters at://did:plc:a/app.bsky.feed.post/3k",
      "letters 8",
    ])
  })

  test("a selection keeps long ids through a spreadsheet, no-language codes are detected, and edits are checked", () => {
    const corpus = scratch.path("edited")
    const edit = (operation, rkey, text) => ({
      did: "did:plc:heron",
      time_us: 1,
      commit: { operation, collection: "app.bsky.feed.post", rkey, record: { text } },
    })
    const lines = [
      { id: "1890123456789012345", text: "The harbour tunnel cost twice its budget", lang: "qme" },
      edit("create", "a", "The harbour tunnel leaks"),
      edit("update", "a", ""),
      edit("update", "b", "tunnel ".repeat(20_000)),
    ]
    expect(kalbur(["import", "-", "--corpus", corpus], jsonLines(lines)).rows).toMatchObject([{ rejected: 1 }])
    expect(kalbur(["summary", "--corpus", corpus]).rows).toMatchObject([{ lang: "en", posts: 1 }])
    const { stdout } = kalbur(["select", "--corpus", corpus, "--claims", "-", "--format", "csv"], "harbour tunnel")
    expect(parse(stdout, { columns: true, bom: true })).toMatchObject([{ id: "'1890123456789012345" }])
    expect([corpus, join(corpus, "posts.sqlite")].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0])
  })

  test("an erased author leaves no trace of their text on disk, and no import brings it back", () => {
    const holders = () =>
      readdirSync(corpus, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes("zzgizli"))
        .map(({ name }) => name.split(".").at(-1))
    expect(holders()).toEqual(expect.arrayContaining(["sqlite", "lance"]))
    expect(kalbur(["erase", "--corpus", corpus, "--author", "@Silinecek"]).rows).toEqual([{ erased: 1 }])
    expect(kalbur(["import", posts, "--corpus", corpus]).rows).toMatchObject([{ added: 0, deleted: 3 }])
    expect(holders()).toEqual([])
    expect(pairs(select(corpus))).toContain("arabic 10")
  })
})

test("an import that is killed and run again gives the corpus and selection of one that was not", async () => {
  const [file, many] = [scratch.path("many.jsonl"), scratch.path("many-claims.jsonl")]
  await writePosts(file, 12_000)
  await writeClaims(many, 30, 12_000)
  const corpus = scratch.path("killed")
  new Corpus(corpus, { create: true }).close()
  const child = spawn(process.execPath, [COMMAND, "import", "-", "--corpus", corpus])
  child.stdin.on("error", () => {}).write(readFileSync(file).subarray(0, 2_000_000))
  const watcher = new Corpus(corpus)
  await expect.poll(() => watcher.note("lastSeq") && existsSync(join(corpus, "index-1", "lance"))).toBeTruthy()
  child.kill("SIGKILL")
  await once(child, "exit")
  watcher.close()

  const [{ added, repeated }] = kalbur(["import", file, "--corpus", corpus]).rows
  expect([added + repeated, repeated > 0, added > 0]).toEqual([12_000, true, true])
  const selection = () => kalbur(["select", "--corpus", corpus, "--claims", many]).rows
  const resumed = selection()
  rmSync(corpus, { recursive: true })
  kalbur(["import", file, "--corpus", corpus])
  expect(resumed).toHaveLength(90)
  expect(selection()).toEqual(resumed)
})

test("an index made from other posts is made again, after a backup is restored and added to", () => {
  const [corpus, backup] = [scratch.path("restored"), scratch.path("backup.sqlite")]
  const add = (...texts) => {
    const writer = new Corpus(corpus, { create: true })
    writer.add(texts.map((text) => ({ id: text, text })))
    writer.close()
  }
  const found = () => kalbur(["select", "--corpus", corpus, "--claims", "-"], "elma armut").rows.map(({ id }) => id)
  add("kedi uyuyor")
  copyFileSync(join(corpus, "posts.sqlite"), backup)
  add("elma fiyatı")
  expect(found()).toEqual(["elma fiyatı"])
  copyFileSync(backup, join(corpus, "posts.sqlite"))
  add("armut dalda", "köpek havlıyor")
  expect(found()).toEqual(["armut dalda"])
})

test("--lang finds a text by any copy that is tagged so", () => {
  const corpus = scratch.path("tags")
  kalbur(["import", "-", "--corpus", corpus], "id,text,lang\n1,köprü,in\n2,köprü,\n3,köprü,tr")
  expect(pairs(select(corpus, "--lang", "tr"))).toEqual(["bridge 3"])
})

test("importing a Bluesky account's closing again spares what it posted after it reopened", () => {
  const event = (second, more) => ({ did: "did:plc:a", time_us: (1783175888 + second) * 1e6, ...more })
  const post = (rkey) => ({
    commit: { operation: "create", collection: "app.bsky.feed.post", rkey, record: { text: rkey } },
  })
  const events = jsonLines([
    event(0, post("before")),
    event(1, { account: { active: false } }),
    event(2, post("after")),
  ])
  const run = () => kalbur(["import", "-", "--corpus", scratch.path("reopened")], events).rows[0]
  expect([run(), run()]).toMatchObject([
    { added: 2, removed: 1 },
    { deleted: 1, repeated: 1, removed: 0 },
  ])
})

test("a gzip file that is cut off fails by name, and keeps the posts before the cut and the other files", () => {
  const lines = Array.from({ length: 500 }, (_, id) => ({ id: `g${id}`, text: `gönderi ${id}` }))
  const cut = scratch.write("cut.jsonl.gz", gzipSync(jsonLines(lines)).subarray(0, -200))
  const { status, stderr, rows } = kalbur(["import", cut, posts, "--corpus", scratch.path("cut")])
  expect([status, stderr]).toEqual([1, expect.stringMatching(/cut.jsonl.gz: its gzip data is cut off\n$/)])
  expect(rows[0].added).toBeGreaterThan(400 + POSTS.length)
})

test.each([
  [["import", "missing.csv"], /missing.csv: there is no such file/],
  [["import", "posts.xlsx"], /save it as CSV/],
  [["import", claims, "--shards", "2"], /--shards needs --opensearch/],
  [["import", scratch.write("wrong.csv", "id,words\n1,x")], /no "text" column among "id", "words"/],
  [["select", "--claims", claims], /there is no corpus in/],
  [["select", "--claims", scratch.write("none.csv", "")], /it has no claims/],
])("%j fails with one line", (args, message) => {
  const { status, stdout, stderr } = kalbur([...args, "--corpus", scratch.path(`for-${args[0]}`)])
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringMatching(message)]])
})
