import { fork, type ChildProcess } from "node:child_process"
import { join } from "node:path"

import type { Assessment, Reading, Sensitivity, TextToScore } from "../../src/core/model/assessment"
import { inOrder, type Items } from "../in-order"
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
  sensitivity?: Sensitivity
}

export type ScoringJob = Omit<PoolOptions, "threads"> & { asked: keyof Answers }
export type Reply = { answer: unknown } | { fault: string }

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

/** Runs the model on several cores. It starts one process at once, and more as texts keep coming. */
export class ScorerPool<Asked extends keyof Answers> {
  private readonly job: ScoringJob
  private readonly threads: number
  private readonly scorers: ScorerProcess[]
  private count = 0

  constructor(asked: Asked, { pack, threads, exact, sensitivity }: PoolOptions) {
    this.job = { pack, asked, exact, sensitivity }
    this.threads = threads
    this.scorers = [new ScorerProcess(this.job)]
  }

  ask(input: TextToScore): Promise<Answers[Asked]> {
    const { scorers } = this
    if (++this.count % ROWS_PER_NEW_PROCESS === 0 && scorers.length < this.threads)
      scorers.push(new ScorerProcess(this.job))
    const idlest = scorers.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a))
    return idlest.ask(input) as Promise<Answers[Asked]>
  }

  stop(): void {
    this.scorers.forEach((scorer) => scorer.stop())
  }
}

async function* askAll<Row extends TextToScore, Asked extends keyof Answers>(
  asked: Asked,
  rows: Items<Row>,
  options: PoolOptions,
): Answered<Row, Asked> {
  const pool = new ScorerPool(asked, options)
  const ask = async (row: Row): Promise<object> => ({ row, [asked]: await pool.ask(row) })
  try {
    yield* inOrder(rows, ask, options.threads * ROWS_IN_FLIGHT_PER_PROCESS) as Answered<Row, Asked>
  } finally {
    pool.stop()
  }
}

export function assessAll<Row extends TextToScore>(
  rows: Items<Row>,
  options: PoolOptions,
): Answered<Row, "assessment"> {
  return askAll("assessment", rows, options)
}

/** Always on the extension's runtime, since what is evaluated must be what ships. */
export function readAll<Row extends TextToScore>(
  rows: Items<Row>,
  pack: string,
  threads: number,
): Answered<Row, "reading"> {
  return askAll("reading", rows, { pack, threads })
}
