import { messageOf } from "../core/errors"
import { archiveStore, type Archive } from "./store"

export type ImportJob = File | { id?: number; name: string; url: string }
export type ImportResult = { notices: string[] } | { fault: string }

const REFRESH_MS = 6 * 3_600_000

/** Reads and stores a file or an address, and gives what the reader had to say of it. */
export async function importArchive(job: ImportJob): Promise<string[]> {
  const worker = new Worker(chrome.runtime.getURL("inference/import-worker.js"), { type: "module" })
  const result = await new Promise<ImportResult>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<ImportResult>) => resolve(data)
    worker.onerror = ({ message }) => resolve({ fault: message || "the reader did not start" })
    worker.postMessage(job)
  })
  worker.terminate()
  if ("fault" in result) throw new Error(`${job.name}: ${result.fault}`)
  return result.notices.map((notice) => `${job.name}: ${notice}`)
}

/** A failure keeps the claims of the last success, and is noted beside them. */
export async function refresh({ id, name, url }: Archive): Promise<void> {
  if (!url) return
  await archiveStore.archives.update(id, { triedAt: Date.now() })
  await importArchive({ id, name, url }).catch((error: unknown) =>
    archiveStore.archives.update(id, { fault: messageOf(error) }),
  )
}

export async function dueSubscriptions(): Promise<Archive[]> {
  const archives = await archiveStore.archives.toArray()
  return archives.filter(({ url, triedAt = 0 }) => url && Date.now() - triedAt >= REFRESH_MS)
}
