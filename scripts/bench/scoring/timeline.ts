import { readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"

import type { Page } from "playwright-core"

import { quantile } from "../../../src/core/metrics/probability"
import type { ExtensionBrowser } from "../../open/automated-browser"
import { EXTENSION } from "../../paths"
import type { BenchPost } from "../posts"
import { scrollThrough, timeRows, type Scrolled } from "./in-page"
import { extensionProcess } from "./processes"
import { closeHost, openTimeline, rowsOf, SETTLE_MS, withExtension, X_HOME } from "./x-tab"

export const POSTS_PER_SECOND = 10
const SCROLLED_POSTS = 200
const WARM_UP_POSTS = 30
const COLD_STARTS = 5
const IDLE_MS = 5000
const PAGE_WORK = ["Script", "RecalcStyle", "Layout"]
/** The content script does not run here. */
const ELSEWHERE = "https://timeline.example/"

interface PageWork extends Omit<Scrolled, "delays"> {
  scriptMsPerPost: number
  /** With messages, style, layout and paint. */
  mainThreadMsPerPost: number
  idleMsPerSecond: number
}

export interface TimelineFigures {
  badge: { coldMs: number; slowestColdMs: number; medianMs: number; p95Ms: number }
  contentScript: {
    kilobytes: number
    scriptMsPerPost: number
    mainThreadMsPerPost: number
    idleExtensionMsPerSecond: number
    withKalbur: PageWork
    without: PageWork
  }
}

/** Each start opens the host, loads the runtime and the pack, and scores one post. */
async function coldStarts(browser: ExtensionBrowser, posts: BenchPost[]): Promise<number[]> {
  const times: number[] = []
  for (let start = 0; start < COLD_STARTS; start++) {
    await closeHost(browser)
    const page = await openTimeline(browser.context, X_HOME)
    await sleep(SETTLE_MS / 2)
    times.push(await page.evaluate(timeRows, rowsOf(posts, start, 1)))
    await sleep(SETTLE_MS / 4)
    await page.close()
  }
  return times
}

/** Times are the main thread's processor time, so other programs hardly move them. */
async function scrollAndRest(page: Page, rows: string[]): Promise<PageWork & Scrolled> {
  const session = await page.context().newCDPSession(page)
  await session.send("Performance.enable", { timeDomain: "threadTicks" })
  async function busyMs(...kinds: string[]): Promise<number> {
    const { metrics } = await session.send("Performance.getMetrics")
    const seconds = kinds.map((kind) => metrics.find(({ name }) => name === `${kind}Duration`)?.value ?? NaN)
    return 1000 * seconds.reduce((sum, part) => sum + part)
  }
  const [scriptBefore, before] = [await busyMs("Script"), await busyMs("Task")]
  const scrolled = await page.evaluate(scrollThrough, { rows, perSecond: POSTS_PER_SECOND })
  const scriptMsPerPost = ((await busyMs("Script")) - scriptBefore) / rows.length
  const mainThreadMsPerPost = ((await busyMs("Task")) - before) / rows.length
  // At rest, whole tasks would count the browser's garbage collection.
  const resting = await busyMs(...PAGE_WORK)
  await sleep(IDLE_MS)
  const idleMsPerSecond = (1000 * ((await busyMs(...PAGE_WORK)) - resting)) / IDLE_MS
  return { scriptMsPerPost, mainThreadMsPerPost, ...scrolled, idleMsPerSecond }
}

async function scrollAt(address: string, browser: ExtensionBrowser, posts: BenchPost[]): Promise<PageWork & Scrolled> {
  const page = await openTimeline(browser.context, address)
  await page.evaluate(scrollThrough, { rows: rowsOf(posts, COLD_STARTS, WARM_UP_POSTS), perSecond: POSTS_PER_SECOND })
  const work = await scrollAndRest(page, rowsOf(posts, COLD_STARTS + WARM_UP_POSTS, SCROLLED_POSTS))
  await page.close()
  return work
}

function contentScriptKilobytes(): number {
  const manifest = JSON.parse(readFileSync(join(EXTENSION, "manifest.json"), "utf8")) as chrome.runtime.ManifestV3
  const files = manifest.content_scripts?.flatMap(({ js = [], css = [] }) => [...js, ...css]) ?? []
  return files.reduce((sum, file) => sum + statSync(join(EXTENSION, file)).size, 0) / 1000
}

/** The content script's cost is the difference from the same scroll on a page where it does not run. */
export function measureTimeline(posts: BenchPost[]): Promise<TimelineFigures> {
  return withExtension(EXTENSION, async (browser) => {
    const cold = await coldStarts(browser, posts)
    const { delays, ...withKalbur } = await scrollAt(X_HOME, browser, posts)
    // A post that left the page unscored counts as never answered.
    const all = Array.from({ length: SCROLLED_POSTS }, (_, at) => delays[at] ?? Infinity)

    const { cpuMs } = await extensionProcess(browser.context)
    await sleep(IDLE_MS)
    const idleExtensionMsPerSecond = (1000 * ((await extensionProcess(browser.context)).cpuMs - cpuMs)) / IDLE_MS

    const { delays: none, ...without } = await scrollAt(ELSEWHERE, browser, posts)
    if (none.length > 0) throw new Error(`the content script ran on ${ELSEWHERE}`)
    return {
      badge: {
        coldMs: quantile(cold, 0.5),
        slowestColdMs: Math.max(...cold),
        medianMs: quantile(all, 0.5),
        p95Ms: quantile(all, 0.95),
      },
      contentScript: {
        kilobytes: contentScriptKilobytes(),
        scriptMsPerPost: withKalbur.scriptMsPerPost - without.scriptMsPerPost,
        mainThreadMsPerPost: withKalbur.mainThreadMsPerPost - without.mainThreadMsPerPost,
        idleExtensionMsPerSecond,
        withKalbur,
        without,
      },
    }
  })
}
