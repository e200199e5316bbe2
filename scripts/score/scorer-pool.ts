import { join } from "node:path"
import { Readable } from "node:stream"
import { Worker } from "node:worker_threads"

import type { Assessment, TextToScore } from "../../src/core/model/assessment"
import { ROOT } from "../paths"

/** Starting a thread costs about as much as scoring this many posts. */
const ROWS_PER_NEW_THREAD = 40
const ROWS_IN_FLIGHT_PER_THREAD = 8

class ScorerThread {
  readonly waiting: { resolve(assessment: Assessment): void; reject(error: Error): void }[] = []
  private readonly worker: Worker
  private failure: Error | undefined

  constructor(pack: string) {
    this.worker = new Worker(join(ROOT, "build", "scorer-thread.mjs"), { workerData: pack })
    this.worker.on("message", (assessment: Assessment) => this.waiting.shift()?.resolve(assessment))
    this.worker.on("error", (error: Error) => {
      this.failure = error
      for (const request of this.waiting.splice(0)) request.reject(error)
    })
  }

  assess({ text, lang }: TextToScore): Promise<Assessment> {
    if (this.failure) return Promise.reject(this.failure)
    this.worker.postMessage({ text, lang })
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }))
  }

  async stop(): Promise<void> {
    await this.worker.terminate()
  }
}

/** Scores rows on several threads and yields them in order, holding only a few at a time. */
export async function* assessAll<Row extends TextToScore>(
  rows: Iterable<Row> | AsyncIterable<Row>,
  pack: string,
  mostThreads: number,
): AsyncGenerator<{ row: Row; assessment: Assessment }> {
  const threads = [new ScorerThread(pack)]
  let count = 0
  async function assess(row: Row): Promise<{ row: Row; assessment: Assessment }> {
    if (++count % ROWS_PER_NEW_THREAD === 0 && threads.length < mostThreads) threads.push(new ScorerThread(pack))
    const idlest = threads.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a))
    return { row, assessment: await idlest.assess(row) }
  }

  // A stream that fails discards what it holds, so a bad row is reported only after the good ones before it.
  let fault: Error | undefined
  async function* untilFault(): AsyncGenerator<Row> {
    try {
      yield* rows
    } catch (error) {
      fault = error as Error
    }
  }
  try {
    const results = Readable.from(untilFault()).map(assess, { concurrency: mostThreads * ROWS_IN_FLIGHT_PER_THREAD })
    yield* results as AsyncIterable<Awaited<ReturnType<typeof assess>>>
    if (fault) throw fault
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()))
  }
}
