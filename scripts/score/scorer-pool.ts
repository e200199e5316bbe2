import { join } from "node:path"
import { Readable } from "node:stream"
import { Worker } from "node:worker_threads"

import type { Assessment, Reading, TextToScore } from "../../src/core/model/assessment"
import { ROOT } from "../paths"

/** Starting a thread costs about as much as scoring this many posts. */
const ROWS_PER_NEW_THREAD = 40
const ROWS_IN_FLIGHT_PER_THREAD = 8

/** What a thread can be asked of a text. */
export interface Answers {
  assessment: Assessment
  reading: Reading
  embedding: Float32Array
}

export interface ThreadJob {
  pack: string
  asked: keyof Answers
}

type Answered<Row, Asked extends keyof Answers> = { row: Row } & Pick<Answers, Asked>

class ScorerThread {
  readonly waiting: { resolve(answer: unknown): void; reject(error: Error): void }[] = []
  private readonly worker: Worker
  private failure: Error | undefined

  constructor(job: ThreadJob) {
    this.worker = new Worker(join(ROOT, "build", "scorer-thread.mjs"), { workerData: job })
    this.worker.on("message", (answer) => this.waiting.shift()?.resolve(answer))
    this.worker.on("error", (error: Error) => {
      this.failure = error
      for (const request of this.waiting.splice(0)) request.reject(error)
    })
  }

  ask({ text, lang }: TextToScore): Promise<unknown> {
    if (this.failure) return Promise.reject(this.failure)
    this.worker.postMessage({ text, lang })
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }))
  }

  async stop(): Promise<void> {
    await this.worker.terminate()
  }
}

/** Runs the model over rows on several threads and yields them in order, holding only a few at a time. */
async function* askAll<Row extends TextToScore, Asked extends keyof Answers>(
  asked: Asked,
  rows: Iterable<Row> | AsyncIterable<Row>,
  pack: string,
  mostThreads: number,
): AsyncGenerator<Answered<Row, Asked>> {
  const job = { pack, asked }
  const threads = [new ScorerThread(job)]
  let count = 0
  async function ask(row: Row): Promise<object> {
    if (++count % ROWS_PER_NEW_THREAD === 0 && threads.length < mostThreads) threads.push(new ScorerThread(job))
    const idlest = threads.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a))
    return { row, [asked]: await idlest.ask(row) }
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
    const results = Readable.from(untilFault()).map(ask, { concurrency: mostThreads * ROWS_IN_FLIGHT_PER_THREAD })
    yield* results as AsyncIterable<Answered<Row, Asked>>
    if (fault) throw fault
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()))
  }
}

type Pool<Asked extends keyof Answers> = <Row extends TextToScore>(
  rows: Iterable<Row> | AsyncIterable<Row>,
  pack: string,
  mostThreads: number,
) => AsyncGenerator<Answered<Row, Asked>>

export const assessAll: Pool<"assessment"> = (...job) => askAll("assessment", ...job)
export const readAll: Pool<"reading"> = (...job) => askAll("reading", ...job)
export const embedAll: Pool<"embedding"> = (...job) => askAll("embedding", ...job)
