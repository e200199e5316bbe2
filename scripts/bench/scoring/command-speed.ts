import { spawn } from "node:child_process"
import { once } from "node:events"
import { availableParallelism } from "node:os"
import { join } from "node:path"
import { Readable } from "node:stream"
import { text as wholeText } from "node:stream/consumers"

import { logit, quantile } from "../../../src/core/metrics/probability"
import { cleanText } from "../../../src/core/text/clean"
import { COMMAND } from "../../paths"
import type { Result } from "../../score/output"
import { PYTHON_SOURCE, trainerPython } from "../../train/python-environment"
import type { BenchPost } from "../posts"
import { familyMegabytes } from "./processes"
import { STOCK } from "./stock-setup"

interface Speed {
  posts: number
  postsPerSecond: number
  /** With its child processes. */
  peakMb: number
  firstHalfPeakMb: number
}

export interface CommandSpeed extends Speed {
  onePostSeconds: number
  slowestOnePostSeconds: number
  speedupOverPython: number
  exact: Speed
  python: Speed
  /** Between the default and `--exact`. The score's difference is in percentage points. */
  agreement: { posts: number; badgesThatDiffer: number; mostPoints: number; mostLogOdds: number }
}

interface Run {
  output: string
  seconds: number
  megabytes: number[]
}

const ONE_POST_RUNS = 11
const MEMORY_READ_EVERY_MS = 1000

async function run(program: string, args: string[], rows: object[], watchMemory = true): Promise<Run> {
  const start = performance.now()
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] })
  const megabytes: number[] = []
  const read = async (): Promise<unknown> => watchMemory && megabytes.push(await familyMegabytes(child.pid ?? NaN))
  const timer = setInterval(() => void read(), MEMORY_READ_EVERY_MS)
  Readable.from(rows.map((row) => `${JSON.stringify(row)}\n`)).pipe(child.stdin)
  const [output] = await Promise.all([wholeText(child.stdout), once(child, "close")])
  clearInterval(timer)
  if (child.exitCode !== 0) throw new Error(`${args.join(" ")} failed; its own message is above`)
  return { output, seconds: (performance.now() - start) / 1000, megabytes }
}

function speedOf(posts: number, { seconds, megabytes }: Run): Speed {
  const firstHalfPeakMb = Math.max(...megabytes.slice(0, Math.ceil(megabytes.length / 2)))
  return { posts, postsPerSecond: posts / seconds, peakMb: Math.max(...megabytes), firstHalfPeakMb }
}

function agreementOf(quick: Run, exact: Run): CommandSpeed["agreement"] {
  const results = ({ output }: Run): Result[] => JSON.parse(`[${output.trim().replaceAll("\n", ",")}]`) as Result[]
  const quickly = results(quick)
  const pairs = results(exact).map((result, at) => [result, quickly[at] as Result] as const)
  const most = (scale: (score: number) => number): number =>
    Math.max(...pairs.map(([a, b]) => Math.abs(scale(a.score ?? 0.5) - scale(b.score ?? 0.5))))
  return {
    posts: pairs.length,
    badgesThatDiffer: pairs.filter(([a, b]) => a.flagged !== b.flagged).length,
    mostPoints: most((score) => 100 * score),
    mostLogOdds: most(logit),
  }
}

/** The peer is spared its start-up and the cleaning of its text. */
async function pythonSpeed(posts: BenchPost[]): Promise<Speed> {
  const args = [join(PYTHON_SOURCE, "score_stock.py"), STOCK.model, String(availableParallelism())]
  const rows = posts.map(({ text }) => ({ text: cleanText(text) }))
  const peer = await run(await trainerPython(), args, rows)
  return speedOf(posts.length, { ...peer, seconds: Number(peer.output) })
}

/** The posts repeat to make up the count, which gains nothing, since the command has no cache. */
export async function measureCommand(
  posts: BenchPost[],
  counts: { scored: number; exact: number; python: number },
): Promise<CommandSpeed> {
  const score = (rows: BenchPost[], ...args: string[]): Promise<Run> =>
    run(
      process.execPath,
      [COMMAND, "score", "--threads", String(availableParallelism()), ...args],
      rows,
      rows.length > 1,
    )
  const singles: number[] = []
  for (const post of posts.slice(0, ONE_POST_RUNS)) singles.push((await score([post])).seconds)

  const rows = Array.from({ length: counts.scored }, (_, at) => posts[at % posts.length] as BenchPost)
  const quick = await score(rows)
  const exactRows = posts.slice(0, counts.exact)
  const exact = await score(exactRows, "--exact")
  const python = await pythonSpeed(posts.slice(0, counts.python))
  const speed = speedOf(rows.length, quick)
  return {
    onePostSeconds: quantile(singles, 0.5),
    slowestOnePostSeconds: Math.max(...singles),
    ...speed,
    speedupOverPython: speed.postsPerSecond / python.postsPerSecond,
    exact: speedOf(exactRows.length, exact),
    python,
    agreement: agreementOf(quick, exact),
  }
}
