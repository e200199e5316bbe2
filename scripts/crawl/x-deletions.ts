import { withdrawnId } from "../../src/core/posts/deletions"
import { fieldsOf, listOf, type Fields } from "../../src/core/posts/fields"
import type { Corpus } from "../corpus/corpus"
import { wholeBody } from "../web/request"
import { pause, retrying } from "../web/retry"
import { counted, tell } from "../terminal/tell"
import { jsonBatches } from "./json-lines"
import type { Session } from "./session"
import type { XApi } from "./x-api"
import { CRAWLED_TABLE } from "./x-posts"

const JOB_NAME = "kalbur"
/** About 2 MB, which a slow line can upload before the request counts as silent. */
const IDS_IN_A_JOB = 100_000
const POLL_MS = 30_000
const TRIES = 6
const CHECKED = "xDeletionsChecked"
/** X allows 24 hours to follow a deletion. */
const CHECK_EVERY_MS = 12 * 3_600_000

const CRAWLED = "SELECT id FROM crawledFromX JOIN posts USING (id) WHERE id > ? ORDER BY id LIMIT ?"
// A table's own row numbers are digits too, but X's ids have had 15 or more since 2010.
const ALL =
  "SELECT id FROM posts WHERE id > ? AND length(id) BETWEEN 15 AND 19 AND id NOT GLOB '*[^0-9]*' ORDER BY id LIMIT ?"

/** Asks X's batch compliance service which of the posts are gone, hidden or edited. */
async function withdrawn(api: XApi, signal: AbortSignal, ids: string[]): Promise<string[]> {
  const patiently = <T>(task: () => Promise<T>): Promise<T> => retrying(signal, task, TRIES)
  const jobAt = ({ id }: Fields): URL => api.address(`compliance/jobs/${encodeURIComponent(String(id))}`)
  const isActive = ({ status }: Fields): boolean => status === "created" || status === "in_progress"

  let job = await patiently(async () => {
    // An app has one active job, so one that an interrupted run left must go first.
    const { data } = await api.json(api.address("compliance/jobs", { type: "tweets" }), signal)
    for (const left of listOf(data).filter((job) => job.name === JOB_NAME && isActive(job)))
      await api.send(jobAt(left), { signal, method: "DELETE" }, wholeBody)
    return fieldsOf((await api.json(api.address("compliance/jobs"), signal, { type: "tweets", name: JOB_NAME })).data)
  })
  const [upload, download] = [job.upload_url, job.download_url].map(String).filter((url) => URL.canParse(url))
  if (!upload || !download) throw new Error("X opened no compliance job")
  const list = { signal, method: "PUT", headers: { "content-type": "text/plain" }, body: `${ids.join("\n")}\n` }
  await patiently(() => api.send(new URL(upload), list, wholeBody))
  do {
    await pause(POLL_MS, signal)
    job = fieldsOf((await patiently(() => api.json(jobAt(job), signal))).data)
  } while (isActive(job))
  if (job.status !== "complete") throw new Error(`X's compliance job ended as ${JSON.stringify(job.status)}`)

  return patiently(() =>
    api.send(new URL(download), { signal }, async (reply) => {
      const gone = []
      for await (const batch of jsonBatches(reply)) gone.push(...batch.flatMap((line) => withdrawnId(line) ?? []))
      return gone
    }),
  )
}

export async function removeWithdrawn(
  api: XApi,
  corpus: Corpus,
  signal: AbortSignal,
  imported = false,
): Promise<{ checked: number; removed: number }> {
  const started = Date.now()
  const counts = { checked: 0, removed: 0 }
  const held = corpus.database
    .exec(CRAWLED_TABLE)
    .prepare(imported ? ALL : CRAWLED)
    .pluck()
  const after = (id = ""): string[] => held.all(id, IDS_IN_A_JOB) as string[]
  for (let ids = after(); ids.length > 0; ids = ids.length < IDS_IN_A_JOB ? [] : after(ids.at(-1))) {
    tell(`asking X which of ${counted(ids.length, "post")} are gone`)
    counts.removed += corpus.delete((await withdrawn(api, signal, ids)).filter((id) => corpus.has(id)))
    counts.checked += ids.length
  }
  corpus.setNote(CHECKED, String(started))
  return counts
}

/** Checks for deletions if a check is due, and returns how long it is until the next. */
export async function followDeletions(api: XApi, session: Session): Promise<number> {
  const dueIn = Number(session.corpus.note(CHECKED) ?? 0) + CHECK_EVERY_MS - Date.now()
  if (dueIn > 0) return dueIn
  const { removed } = await removeWithdrawn(api, session.corpus, session.signal)
  session.removed += removed
  return CHECK_EVERY_MS
}
