import { once } from "node:events"
import { join } from "node:path"
import { SHARE_ENV, Worker } from "node:worker_threads"

import { messageOf } from "../../src/core/errors"
import type { PostOptions } from "../../src/core/posts/read-posts"
import { ROOT } from "../paths"
import { Progress } from "../terminal/progress"
import type { InputOptions } from "../tables/read-rows"
import { tell } from "../terminal/tell"
import { Corpus } from "./corpus"
import { chooseEngine, type EngineOptions, type IndexPlace } from "./engines/choose-engine"
import { Importer } from "./importer"
import { checkInput, readInput } from "./post-files"
import { printCounts } from "../terminal/print"

export interface ImportOptions extends PostOptions, InputOptions, EngineOptions {
  corpus: string
}

const FEED_SAVE_MS = 2000
const QUIET_INDEXING_MS = 3000

const LABELS = {
  added: "added",
  completed: "given their whole text",
  repeated: "already in the corpus",
  deleted: "kept out as deleted",
  rejected: "rejected",
  notices: "notices that are no posts",
  removed: "removed on a deletion notice",
}

/** Resolves with the thread's failure, if any. */
function startIndexing(place: IndexPlace): { end(): void; ended: Promise<unknown> } {
  const worker = new Worker(join(ROOT, "build", "index-thread.mjs"), { workerData: place, env: SHARE_ENV })
  return {
    end: () => worker.postMessage("end"),
    ended: once(worker, "exit").then(
      () => undefined,
      (error: unknown) => error,
    ),
  }
}

async function importInput(
  path: string,
  importer: Importer,
  options: ImportOptions,
  progress: Progress,
): Promise<void> {
  const taken = (): number => importer.postsRead + importer.counts.notices
  const before = { taken: taken(), rejected: importer.counts.rejected }
  // A slow feed would otherwise sit in memory until it filled a batch.
  const timer = path === "-" ? setInterval(() => importer.commit(), FEED_SAVE_MS) : undefined
  try {
    for await (const { name, entries } of readInput(path, options)) {
      importer.take(name, entries)
      entries.forEach(() => progress.tick())
    }
  } finally {
    clearInterval(timer)
    importer.commit()
    progress.clear()
  }
  if (taken() === before.taken && importer.counts.rejected > before.rejected)
    throw new Error(`${path === "-" ? "standard input" : path}: every line was rejected`)
}

export async function importPosts(paths: string[], options: ImportOptions): Promise<void> {
  for (const path of paths) await checkInput(path)
  const corpus = new Corpus(options.corpus, { create: true })
  const indexing = startIndexing(await chooseEngine(corpus, options))
  const progress = new Progress("Read")
  const importer = new Importer(corpus, (file, { line, reason }) => {
    progress.clear()
    tell(`${file}: line ${line} ${reason}`)
  })

  // One bad file does not keep the others out.
  const faults: string[] = []
  for (const path of paths)
    await importInput(path, importer, options, progress).catch((error: unknown) => faults.push(messageOf(error)))
  corpus.close()
  indexing.end()
  const notice = setTimeout(() => console.error("Building the index"), QUIET_INDEXING_MS)
  const failure = await indexing.ended
  clearTimeout(notice)
  if (failure) faults.push(`${messageOf(failure)}; the posts are saved, and the next import or select indexes them`)
  if (faults.length === 0 || importer.postsRead > 0) printCounts(importer.counts, LABELS)
  if (faults.length > 0) throw new Error(faults.join("; "))
}
