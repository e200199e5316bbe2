import { cp, readFile, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"

import { cleanText } from "../../../src/core/text/clean"
import { launchWithExtension } from "../../open/automated-browser"
import { EXTENSION } from "../../paths"
import { inScratchFolder } from "../figures"
import type { BenchPost } from "../posts"
import { timeRows } from "./in-page"
import { extensionProcess } from "./processes"
import { addStockSetup } from "./stock-setup"
import { openTimeline, rowsOf, SETTLE_MS, withExtension, X_HOME } from "./x-tab"

export interface Memory {
  posts: number
  /** After each fifth of the posts. */
  course: { posts: number; extensionMb: number; pageHeapMb: number }[]
  idleMb: number
  stockMb: number
  /** Of the highest reading. */
  shareOfStock: number
}

const READINGS = 5
const ROWS_AT_ONCE = 10
const STOCK_POSTS = 30
const IDLE_MS = 10_000
/** Lets the host's minutes of waiting before it releases the model pass in seconds. */
const SHORT_WAITS = `const wait = setTimeout
globalThis.setTimeout = (call, ms, ...rest) => wait(call, ms > 120_000 ? ${IDLE_MS} : ms, ...rest)`

/** Runs in the page. */
async function scoreWithStock(texts: string[]): Promise<void> {
  const worker = new Worker("/stock/worker.js", { type: "module" })
  // Otherwise the worker could be collected before its memory is read.
  Object.assign(globalThis, { worker })
  for (const text of [null, ...texts]) {
    if (text !== null) worker.postMessage({ text })
    await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }))
  }
}

/** The stock setup alone, in an extension of one page. */
async function stockMegabytes(folder: string, posts: BenchPost[]): Promise<number> {
  const policy = { extension_pages: "script-src 'self' 'wasm-unsafe-eval'" }
  const manifest = { manifest_version: 3, name: "Stock", version: "1", content_security_policy: policy }
  await addStockSetup(join(folder, "stock"))
  await writeFile(join(folder, "manifest.json"), JSON.stringify(manifest))
  await writeFile(join(folder, "blank.html"), "<!doctype html>")
  const { context, url } = await launchWithExtension(folder)
  try {
    const page = await context.newPage()
    await page.goto(url("blank.html"))
    await page.evaluate(
      scoreWithStock,
      posts.slice(0, STOCK_POSTS).map(({ text }) => cleanText(text)),
    )
    await sleep(SETTLE_MS)
    return (await extensionProcess(context)).megabytes
  } finally {
    await context.close()
  }
}

async function kalburMemory(
  folder: string,
  posts: BenchPost[],
  count: number,
): Promise<Pick<Memory, "course" | "idleMb">> {
  await cp(EXTENSION, folder, { recursive: true })
  const host = join(folder, "tabs", "host.html")
  await writeFile(join(folder, "short-waits.js"), SHORT_WAITS)
  await writeFile(host, (await readFile(host, "utf8")).replace("<script", '<script src="/short-waits.js"></script>$&'))

  return withExtension(folder, async ({ context }) => {
    const page = await openTimeline(context, X_HOME)
    const session = await context.newCDPSession(page)
    const course: Memory["course"] = []
    for (let done = ROWS_AT_ONCE; done <= count; done += ROWS_AT_ONCE) {
      await page.evaluate(timeRows, rowsOf(posts, done, ROWS_AT_ONCE))
      if (done % (count / READINGS) !== 0) continue
      await session.send("HeapProfiler.collectGarbage")
      const pageHeapMb = (await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20
      course.push({ posts: done, extensionMb: (await extensionProcess(context)).megabytes, pageHeapMb })
    }
    await sleep(IDLE_MS + 2 * SETTLE_MS)
    return { course, idleMb: (await extensionProcess(context)).megabytes }
  })
}

/** The resident memory of the whole extension process, desk included, as `count` different posts go by. */
export async function measureMemory(posts: BenchPost[], count: number): Promise<Memory> {
  const kalbur = await inScratchFolder((folder) => kalburMemory(folder, posts, count))
  const stockMb = await inScratchFolder((folder) => stockMegabytes(folder, posts))
  const shareOfStock = Math.max(...kalbur.course.map(({ extensionMb }) => extensionMb)) / stockMb
  return { posts: count, ...kalbur, stockMb, shareOfStock }
}
