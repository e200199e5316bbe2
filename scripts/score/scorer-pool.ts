import { fork, type ChildProcess } from "node:child_process"
import { join } from "node:path"
import { Readable } from "node:stream"

import type { Assessment, Reading, TextToScore } from "../../src/core/model/assessment"
import { ROOT } from "../paths"

/** Starting a process costs about as much as scoring this many posts. */
const ROWS_PER_NEW_PROCESS = 50
const ROWS_IN_FLIGHT_PER_PROCESS = 32

/** What a process can be asked of a text. */
export interface Answers {
  assessment: Assessment
  reading: Reading
  embedding: Float32Array
}

export interface PoolOptions {
  pack: string
  threads: number
  /** Keeps to the extension's runtime. */
  exact?: boolean
}

export type ScoringJob = Omit<PoolOptions, "threads"> & { asked: keyof Answers }
export type Reply = { answer: unknown } | { fault: string }

type Rows<Row> = Iterable<Row> | AsyncIterable<Row>
type Answered<Row, Asked extends keyof Answers> = AsyncGenerator<{ row: Row } & Pick<Answers, Asked>>

/** A process, because the native runtime's binding is not safe in several threads of one. */
class ScorerProcess {
  readonly waiting: { resolve(answer: unknown): void; reject(error: Error): void }[] = []
  private readonly child: ChildProcess
  private failure: Error | undefined

  constructor(job: ScoringJob) {
    this.child = fork(join(ROOT, "build", "scorer-process.mjs"), [JSON.stringify(job)], {
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    })
    this.child.on("message", (reply: Reply) =>
      "fault" in reply ? this.fail(new Error(reply.fault)) : this.waiting.shift()?.resolve(reply.answer),
    )
    this.child.on("error", (error) => this.fail(error))
    this.child.on("close", (code, signal) =>
      this.fail(new Error(`the model stopped with ${signal ?? `exit code ${code}`}; fewer --threads need less memory`)),
    )
  }

  ask({ text, lang }: TextToScore): Promise<unknown> {
    if (this.failure) return Promise.reject(this.failure)
    // Sending fails only to a process that has ended, whose closing tells the cause.
    this.child.send({ text, lang }, () => {})
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }))
  }

  stop(): void {
    this.child.kill()
  }

  private fail(error: Error): void {
    this.failure ??= error
    for (const request of this.waiting.splice(0)) request.reject(this.failure)
  }
}

/** Runs the model over rows on several cores and yields them in order, holding only a few at a time. */
async function* askAll<Row extends TextToScore, Asked extends keyof Answers>(
  asked: Asked,
  rows: Rows<Row>,
  { pack, threads, exact }: PoolOptions,
): Answered<Row, Asked> {
  const job = { pack, asked, exact }
  const scorers = [new ScorerProcess(job)]
  let count = 0
  async function ask(row: Row): Promise<object> {
    if (++count % ROWS_PER_NEW_PROCESS === 0 && scorers.length < threads) scorers.push(new ScorerProcess(job))
    const idlest = scorers.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a))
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
    const results = Readable.from(untilFault()).map(ask, { concurrency: threads * ROWS_IN_FLIGHT_PER_PROCESS })
    yield* results as unknown as Answered<Row, Asked>
    if (fault) throw fault
  } finally {
    scorers.forEach((scorer) => scorer.stop())
  }
}

export function assessAll<Row extends TextToScore>(rows: Rows<Row>, options: PoolOptions): Answered<Row, "assessment"> {
  return askAll("assessment", rows, options)
}

export function embedAll<Row extends TextToScore>(rows: Rows<Row>, options: PoolOptions): Answered<Row, "embedding"> {
  return askAll("embedding", rows, options)
}

/** Always on the extension's runtime, since what is evaluated must be what ships. */
export function readAll<Row extends TextToScore>(
  rows: Rows<Row>,
  pack: string,
  threads: number,
): Answered<Row, "reading"> {
  return askAll("reading", rows, { pack, threads, exact: true })
}
