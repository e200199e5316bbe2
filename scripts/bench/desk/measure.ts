import { execFileSync } from "node:child_process"
import { writeFile } from "node:fs/promises"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"

import { build } from "esbuild"
import type { Page } from "playwright-core"

import { quantile } from "../../../src/core/metrics/probability"
import { launchWithExtension } from "../../open/automated-browser"
import { COMMAND, EXTENSION, ROOT, SHIPPED_PACK } from "../../paths"
import { packIdOf } from "../../score/pack-folder"
import { inScratchFolder, rounded } from "../figures"
import { benchPosts, type BenchPost } from "../posts"
import type { InPage, PostTiming } from "./in-page"
import { archiveOf, historyOf } from "./material"

const [FACT_CHECKS, STORED_POSTS, COMMAND_CLAIMS, TIMED_POSTS, OPENINGS] = [100_000, 20_000, 10_000, 100, 5]
const SETTLE_MS = 2000
const PATIENCE_MS = 300_000

const jsonLines = (rows: object[]): string => rows.map((row) => JSON.stringify(row)).join("\n")

/** Notes, from the start of the page's loading, the frame that shows the first rows and the one that counts them all. */
const OPENING_PROBE = `window.opening = {}
  new MutationObserver(() => requestAnimationFrame(() => {
    if (document.querySelector(".story")) opening.rowsMs ??= performance.now()
    if (/\\d claims/.test(document.querySelector(".list-head")?.textContent)) opening.allMs ??= performance.now()
  })).observe(document, { childList: true, subtree: true, characterData: true })`

async function callerIn(
  page: Page,
): Promise<<Name extends keyof InPage>(name: Name, argument: Parameters<InPage[Name]>[0]) => ReturnType<InPage[Name]>> {
  const entryPoints = [join(ROOT, "scripts", "bench", "desk", "in-page.ts")]
  await page.evaluate((await build({ entryPoints, bundle: true, write: false })).outputFiles[0]?.text ?? "")
  return (name, argument) => page.evaluate(`inPage.${name}(${JSON.stringify(argument)})`) as never
}

async function timeOpening(page: Page, address: string): Promise<object> {
  const runs: { rowsMs: number; allMs: number }[] = []
  for (let run = 0; run < OPENINGS; run++) {
    const desk = await page.context().newPage()
    await desk.addInitScript(OPENING_PROBE)
    await desk.setViewportSize({ width: 380, height: 860 })
    await sleep(SETTLE_MS / 2)
    await desk.goto(address)
    while (!(await desk.evaluate("opening.allMs"))) await sleep(SETTLE_MS / 4)
    runs.push(await desk.evaluate("opening"))
    await desk.close()
  }
  const median = (key: "rowsMs" | "allMs"): number =>
    quantile(
      runs.map((run) => run[key]),
      0.5,
    )
  return { storedPosts: STORED_POSTS, firstRowsMs: median("rowsMs"), allLoadedMs: median("allMs") }
}

function summary(firstMatchMs: number, timings: PostTiming[]): object {
  const at = (key: "matchMs" | "scoreMs", share: number): number =>
    quantile(
      timings.map((timing) => timing[key]),
      share,
    )
  return {
    firstMatchMs,
    medianMs: at("matchMs", 0.5),
    p95Ms: at("matchMs", 0.95),
    scoreMedianMs: at("scoreMs", 0.5),
  }
}

async function inBrowser(posts: BenchPost[], archive: string): Promise<Record<string, object>> {
  const { context, url } = await launchWithExtension(EXTENSION)
  context.setDefaultTimeout(PATIENCE_MS)
  try {
    const page = await context.newPage()
    await page.goto(url("sidepanel.html"))
    const call = await callerIn(page)
    await call("storeHistory", JSON.stringify(historyOf(posts, STORED_POSTS)))
    await sleep(SETTLE_MS)
    const opening = await timeOpening(page, url("sidepanel.html"))

    await page.getByRole("button", { name: "Archives" }).click()
    const start = performance.now()
    await page.getByLabel("Import a file").setInputFiles(archive)
    await page.locator(".archives li").waitFor()
    const importing = { factChecks: FACT_CHECKS, seconds: (performance.now() - start) / 1000 }
    await page.getByRole("button", { name: "Text" }).click()

    const timed = posts.slice(0, TIMED_POSTS)
    const matching = async (): Promise<object> => {
      const firstMatchMs = await call("firstMatchMs", posts.at(-1)?.text ?? "")
      await sleep(SETTLE_MS)
      return summary(firstMatchMs, await call("timePosts", timed))
    }
    const whileIndexing = await matching()
    await call("storeVectors", await packIdOf(SHIPPED_PACK))
    return { opening, importing, whileIndexing, indexed: await matching() }
  } finally {
    await context.close()
  }
}

function commandSeconds(posts: BenchPost[], claims: string): number {
  const start = performance.now()
  execFileSync(process.execPath, [COMMAND, "match", "--claims", claims], { input: jsonLines(posts), stdio: "pipe" })
  return (performance.now() - start) / 1000
}

export async function measure(): Promise<object> {
  const { posts } = benchPosts(500)
  const timed = posts.slice(0, TIMED_POSTS)
  return inScratchFolder(async (folder) => {
    const [large, small] = [join(folder, "large.jsonl"), join(folder, "small.jsonl")]
    const claims = archiveOf(posts, timed, FACT_CHECKS)
    await writeFile(large, jsonLines(claims))
    await writeFile(small, jsonLines(claims.slice(0, COMMAND_CLAIMS)))
    const { opening, importing, ...matching } = await inBrowser(posts, large)
    const command = {
      claims: COMMAND_CLAIMS,
      onePostSeconds: commandSeconds(timed.slice(0, 1), small),
      posts: timed.length,
      seconds: commandSeconds(timed, small),
    }
    const tables = {
      "Opening the desk": [opening],
      "Importing an archive": [importing],
      [`Matching ${timed.length} posts against it, from the page's question to its answer`]: matching,
      "kalbur match, start-up included": [command],
    }
    for (const [title, table] of Object.entries(tables)) {
      console.log(title)
      console.table(rounded(table))
    }
    return rounded({ opening, importing, matching, command })
  })
}
