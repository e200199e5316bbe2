import { spawnSync } from "node:child_process"
import { readdirSync, rmSync, statSync } from "node:fs"
import { loadavg } from "node:os"
import { join } from "node:path"

import { COMMAND } from "../../paths"
import { inScratchFolder, rounded } from "../figures"
import { writeClaims, writePosts } from "./invented-posts"
import { dropIndex } from "./opensearch-index"

const CLAIMS = 765
/** Enough for the server's Java to have compiled its busy code, as on a server that has been up for a while. */
const WARM_UP_POSTS = 100_000
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`

function timed(args: string[]): { seconds: number; peakMb: number; output: string } {
  const start = performance.now()
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, COMMAND, ...args], {
    encoding: "utf8",
    maxBuffer: Infinity,
  })
  if (status !== 0) throw new Error(`kalbur ${args[0]} failed: ${stderr}`)
  const peakMb = (Number(/peak (\d+)/.exec(stderr)?.[1]) * 1024) / 1e6
  return { seconds: (performance.now() - start) / 1000, peakMb, output: stdout }
}

const megabytesIn = (folder: string): number =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).reduce(
    (sum, name) => sum + statSync(join(folder, name)).size / 1e6,
    0,
  )

interface Run {
  figures: { seconds: number } & Record<string, number>
  selected: string[]
}

async function run(input: string, server?: string): Promise<Run> {
  const corpus = join(input, "corpus")
  const load = loadavg()[0] ?? 0
  const imported = timed([
    "import",
    join(input, "posts.jsonl"),
    "--corpus",
    corpus,
    ...(server ? ["--opensearch", server] : []),
  ])
  const chosen = timed(["select", "--corpus", corpus, "--claims", join(input, "claims.jsonl")])
  const figures = rounded({
    importSeconds: imported.seconds,
    selectSeconds: chosen.seconds,
    seconds: imported.seconds + chosen.seconds,
    commandPeakMb: Math.round(Math.max(imported.peakMb, chosen.peakMb)),
    folderMb: Math.round(megabytesIn(corpus)),
    loadBefore: load,
  })
  if (server) await dropIndex(server, corpus)
  rmSync(corpus, { recursive: true })
  return {
    figures,
    selected: chosen.output
      .trim()
      .split("\n")
      .map((line) => (JSON.parse(line) as { id: string }).id),
  }
}

async function writeInput(folder: string, posts: number): Promise<void> {
  await writePosts(join(folder, "posts.jsonl"), posts)
  await writeClaims(join(folder, "claims.jsonl"), CLAIMS, posts)
}

async function compare(folder: string, posts: number, server?: string): Promise<object> {
  if (server) {
    await writeInput(folder, Math.min(posts, WARM_UP_POSTS))
    await run(folder, server)
  }
  await writeInput(folder, posts)
  const embedded = await run(folder)
  const remote = server ? await run(folder, server) : undefined
  console.log(`kalbur import of ${posts.toLocaleString("en")} invented posts, then kalbur select for ${CLAIMS} claims`)
  console.table({ embedded: embedded.figures, ...(remote && { openSearch: remote.figures }) })
  if (!remote) {
    console.log("OpenSearch was not measured: KALBUR_OPENSEARCH names no server. .ci/opensearch starts one.")
    return { posts, embedded: embedded.figures, openSearch: null }
  }
  const shared = embedded.selected.filter((id) => remote.selected.includes(id))
  const comparison = rounded({
    speedupOverOpenSearch: remote.figures.seconds / embedded.figures.seconds,
    sameSelectedPercent: (100 * shared.length) / embedded.selected.length,
  })
  console.table([comparison])
  return { posts, embedded: embedded.figures, openSearch: remote.figures, ...comparison }
}

/** Both engines end to end through the command line, on KALBUR_BENCH_POSTS posts. */
export async function measure(): Promise<object> {
  const posts = Number(process.env.KALBUR_BENCH_POSTS ?? 1_000_000)
  if (!Number.isInteger(posts) || posts < CLAIMS)
    throw new Error(`KALBUR_BENCH_POSTS must be a whole number from ${CLAIMS} up`)
  return inScratchFolder((folder) => compare(folder, posts, process.env.KALBUR_OPENSEARCH))
}
