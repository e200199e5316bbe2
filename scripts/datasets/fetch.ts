import { hash } from "node:crypto"
import { existsSync, readFileSync } from "node:fs"
import { mkdir, readFile, rename, writeFile } from "node:fs/promises"
import { dirname, join } from "node:path"
import { buffer } from "node:stream/consumers"

import { groupBy } from "../../src/core/group-by"
import { parse } from "csv-parse/sync"
import yauzl from "yauzl"

import { messageOf } from "../../src/core/errors"
import { ROOT } from "../paths"

export interface Source {
  file: string
  sha256: string
  /** Repository, commit and path. */
  address: string
  /** Its name inside the zip archive at that address, if it is in one. */
  member: string
}

const SECONDS_PER_DOWNLOAD = 600

export function publishedSources(): Source[] {
  return parse<Source>(readFileSync(join(ROOT, "scripts", "datasets", "sources.tsv")), {
    columns: true,
    delimiter: "\t",
  })
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(SECONDS_PER_DOWNLOAD * 1000) })
  if (!response.ok) throw new Error(`the server answered ${response.status}`)
  return Buffer.from(await response.arrayBuffer())
}

async function unzipped(archive: Buffer, member: string): Promise<Buffer> {
  const zip = await yauzl.fromBufferPromise(archive)
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName === member) return buffer(await zip.openReadStreamPromise(entry))
  }
  throw new Error(`it holds no ${member}`)
}

const matches = (bytes: Buffer, source: Source): boolean => hash("sha256", bytes) === source.sha256

async function fetchAddress(url: string, sources: Source[], folder: string): Promise<void> {
  const body = await download(url)
  for (const source of sources) {
    const bytes = source.member ? await unzipped(body, source.member) : body
    if (!matches(bytes, source)) throw new Error(`${source.file} does not match its checksum`)
    const path = join(folder, source.file)
    await mkdir(dirname(path), { recursive: true })
    await writeFile(`${path}.partial`, bytes)
    await rename(`${path}.partial`, path)
  }
}

/** Fetches each file that is missing. One address that fails does not stop the others, and no file is overwritten. */
export async function fetchSources(
  sources: Source[],
  folder: string,
  base: string,
): Promise<{ fetched: number; present: number }> {
  const missing: Source[] = []
  const faults: string[] = []
  for (const source of sources) {
    const path = join(folder, source.file)
    if (!existsSync(path)) missing.push(source)
    else if (!matches(await readFile(path), source)) {
      faults.push(`${path} differs from the published file; move it away to fetch that one`)
    }
  }
  for (const [address, wanted] of groupBy(missing, (source) => source.address)) {
    const url = `${base.replace(/\/+$/, "")}/${encodeURI(address)}`
    console.error(`Fetching ${url}`)
    await fetchAddress(url, wanted, folder).catch((error: Error) => {
      faults.push(`${url}: ${messageOf(error.cause ?? error)}`)
    })
  }
  if (faults.length > 0)
    throw new Error(faults[0] + (faults.length > 1 ? ` (and ${faults.length - 1} more faults)` : ""))
  return { fetched: missing.length, present: sources.length - missing.length }
}
