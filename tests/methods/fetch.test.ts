import { execFile } from "node:child_process"
import { createHash } from "node:crypto"
import { once } from "node:events"
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { createServer } from "node:http"
import { promisify } from "node:util"

import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest"

import { fetchSources, publishedSources } from "../../scripts/datasets/fetch"
import { COMMAND } from "../../scripts/paths"
import { scratchFolder } from "../support/command"

vi.spyOn(console, "error").mockImplementation(() => {})
const scratch = scratchFolder()
// Holds v2/a.tsv and v2/b.tsv, whose contents are "first" and "second".
const ZIP = Buffer.from(
  "UEsDBBQAAAAIAJeOIl5X7nGSBwAAAAUAAAAIAAAAdjIvYS50c3ZLyywqLgEAUEsDBBQAAAAIAJeOIl5pER+2CAAAAAYAAAAIAAAAdjIvYi50c3YrTk3Oz0sBAFBLAQIUAxQAAAAIAJeOIl5X7nGSBwAAAAUAAAAIAAAAAAAAAAAAAACAAQAAAAB2Mi9hLnRzdlBLAQIUAxQAAAAIAJeOIl5pER+2CAAAAAYAAAAIAAAAAAAAAAAAAACAAS0AAAB2Mi9iLnRzdlBLBQYAAAAAAgACAGwAAABbAAAAAAA=",
  "base64",
)
const SERVED = { "/lab/data/c0ffee/plain.tsv": "plain", "/lab/data/c0ffee/v2.zip": ZIP }
const source = (file, content, path, member = "") => ({
  file,
  sha256: createHash("sha256").update(content).digest("hex"),
  address: `lab/data/c0ffee/${path}`,
  member,
})
const SOURCES = [
  source("set/plain.tsv", "plain", "plain.tsv"),
  source("set/a.tsv", "first", "v2.zip", "v2/a.tsv"),
  source("set/b.tsv", "second", "v2.zip", "v2/b.tsv"),
]

let base, asked
const server = createServer((request, response) => {
  asked.push(request.url)
  response.writeHead(SERVED[request.url] ? 200 : 404).end(SERVED[request.url])
})
beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening")
  base = `http://127.0.0.1:${server.address().port}`
})
beforeEach(() => void (asked = []))
afterAll(() => server.close())

test("fetches files and archives once, and nothing the second time", async () => {
  const folder = scratch.path("whole")
  expect(await fetchSources(SOURCES, folder, base)).toEqual({ fetched: 3, present: 0 })
  expect(SOURCES.map(({ file }) => readFileSync(`${folder}/${file}`, "utf8"))).toEqual(["plain", "first", "second"])
  expect(await fetchSources(SOURCES, folder, base)).toEqual({ fetched: 0, present: 3 })
  expect(asked).toEqual(Object.keys(SERVED))
})

test("keeps no file that fails its checksum, but goes on to the rest", async () => {
  const folder = scratch.path("altered")
  const sources = [source("bad.tsv", "other", "plain.tsv"), SOURCES[1]]
  await expect(fetchSources(sources, folder, base)).rejects.toThrow(/bad\.tsv does not match its checksum/)
  expect(sources.map(({ file }) => existsSync(`${folder}/${file}`))).toEqual([false, true])
})

test("leaves alone a file that the user has changed", async () => {
  const folder = scratch.path("edited")
  await fetchSources(SOURCES, folder, base)
  writeFileSync(`${folder}/set/a.tsv`, "my edits")
  await expect(fetchSources(SOURCES, folder, base)).rejects.toThrow(/a\.tsv differs from the published file/)
  expect(readFileSync(`${folder}/set/a.tsv`, "utf8")).toBe("my edits")
})

test("the command asks a mirror for each pinned address, and names what it lacks", async () => {
  const env = { ...process.env, KALBUR_DATA: scratch.path("real") }
  await expect(
    promisify(execFile)(process.execPath, [COMMAND, "data", "fetch", "--from", base], { env }),
  ).rejects.toThrow(/crowdsourced\.csv: the server answered 404 \(and \d+ more faults\)/)
  expect(asked).toEqual([...new Set(publishedSources().map(({ address }) => `/${address}`))])
  expect(asked.filter((path) => !/^\/[^/]+\/[^/]+\/[\da-f]{40}\//.test(path))).toEqual([])
})
