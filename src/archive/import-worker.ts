// Bundled by esbuild. It reads one archive, off every thread that a user waits for.
import { readClaims } from "../core/claims/read-claims"
import { messageOf } from "../core/errors"
import type { ImportJob, ImportResult } from "./import-archive"
import { saveArchive } from "./store"

const MOST_MEGABYTES = 500
const MOST_CLAIMS = 500_000
const DOWNLOAD_LIMIT_MS = 600_000

function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 1e6) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`)
}

async function* limited(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0
  for await (const chunk of stream) {
    checkSize((size += chunk.length))
    yield chunk
  }
}

async function download(url: string): Promise<ReadableStream<Uint8Array>> {
  const signal = AbortSignal.timeout(DOWNLOAD_LIMIT_MS)
  const response = await fetch(url, {
    credentials: "omit",
    cache: "no-cache",
    referrerPolicy: "no-referrer",
    signal,
  }).catch((cause: unknown) => {
    throw new Error("the site cannot be reached, or it redirects to another site", { cause })
  })
  if (!response.ok || !response.body) throw new Error(`the site answered with status ${response.status}`)
  if (response.headers.get("content-type")?.startsWith("text/html"))
    throw new Error("this is a web page; give the address of a JSON, CSV or XLSX file")
  checkSize(Number(response.headers.get("content-length")))
  return response.body
}

async function importArchive(job: ImportJob): Promise<string[]> {
  const notices: string[] = []
  const source = job instanceof File ? { name: job.name } : job
  if (job instanceof File) checkSize(job.size)
  const bytes = job instanceof File ? job.stream() : await download(job.url)
  const claims = await readClaims(source.name, limited(bytes), {
    mostClaims: MOST_CLAIMS,
    notice: (notice) => notices.push(notice),
  })
  if (claims.length === 0) throw new Error("it holds no claims")
  await saveArchive(source, claims)
  return notices
}

const send = (result: ImportResult): void => postMessage(result)

addEventListener("message", ({ data }: MessageEvent<ImportJob>) => {
  importArchive(data).then(
    (notices) => send({ notices }),
    (error: unknown) => send({ fault: messageOf(error) }),
  )
})
