import { cp, writeFile } from "node:fs/promises"
import { join } from "node:path"

import { mean, quantile } from "../../../src/core/metrics/probability"
import { cleanText } from "../../../src/core/text/clean"
import { LANGUAGES } from "../../../src/core/text/languages"
import { launchWithExtension } from "../../open/automated-browser"
import { EXTENSION } from "../../paths"
import type { BenchPost } from "../posts"
import { addStockSetup } from "./stock-setup"
import { SETTLE_MS } from "./x-tab"

export interface Comparison {
  kalburMs: number
  stockMs: number
  speedupOverStock: number
}

export interface ModelSpeed extends Comparison {
  version: string
  kalburP95Ms: number
  stockP95Ms: number
  byLanguage: Record<string, Comparison>
}

type Timing = BenchPost & { kalbur: number; stock: number }

const WARM_UP_POSTS = 12

/** Runs in the page. The two workers take turns on each post, so that noise on the machine falls on both. */
async function timeBothWorkers(job: {
  posts: (BenchPost & { cleaned: string })[]
  warmUp: number
  settleMs: number
}): Promise<Timing[]> {
  const workers = {
    kalbur: new Worker("/inference/worker.js", { type: "module" }),
    stock: new Worker("/stock/worker.js", { type: "module" }),
  }
  const page = {
    reply: (worker: Worker) =>
      new Promise((resolve, reject) => {
        worker.onerror = (event) => reject(new Error(event.message))
        worker.onmessage = ({ data }: MessageEvent<{ cause?: string; assessment?: { reason?: string } }>) => {
          const fault = data.cause ?? data.assessment?.reason
          return fault ? reject(new Error(`a post got no score: ${fault}`)) : resolve(data)
        }
      }),
    async time(worker: Worker, text: string, lang: string) {
      const start = performance.now()
      worker.postMessage({ text, lang })
      await page.reply(worker)
      return performance.now() - start
    },
    async run(posts: typeof job.posts) {
      const timings: Timing[] = []
      for (const { text, cleaned, lang } of posts) {
        timings.push({
          text,
          lang,
          kalbur: await page.time(workers.kalbur, text, lang),
          stock: await page.time(workers.stock, cleaned, lang),
        })
      }
      return timings
    },
  }
  await Promise.all(Object.values(workers).map(page.reply))
  await page.run(job.posts.slice(0, job.warmUp))
  await new Promise((resolve) => setTimeout(resolve, job.settleMs))
  return page.run(job.posts)
}

function compare(timings: Timing[]): Comparison {
  const [kalburMs, stockMs] = [mean(timings.map(({ kalbur }) => kalbur)), mean(timings.map(({ stock }) => stock))]
  return { kalburMs, stockMs, speedupOverStock: stockMs / kalburMs }
}

/** Times the shipped worker beside the stock setup, in a copy of the built extension. */
export async function measureModelSpeed(folder: string, posts: BenchPost[]): Promise<ModelSpeed> {
  await cp(EXTENSION, folder, { recursive: true })
  await addStockSetup(join(folder, "stock"))
  await writeFile(join(folder, "blank.html"), "<!doctype html>")
  const { context, url } = await launchWithExtension(folder)
  try {
    const page = await context.newPage()
    await page.goto(url("blank.html"))
    // tsx wraps named functions in a helper, which the page lacks.
    await page.evaluate("globalThis.__name = (fn) => fn")
    // The stock setup gets its text already cleaned, so that links do not lengthen its input.
    const cleaned = posts.map((post) => ({ ...post, cleaned: cleanText(post.text) }))
    const timings = await page.evaluate(timeBothWorkers, { posts: cleaned, warmUp: WARM_UP_POSTS, settleMs: SETTLE_MS })
    return {
      version: context.browser()?.version() ?? "",
      ...compare(timings),
      kalburP95Ms: quantile(
        timings.map(({ kalbur }) => kalbur),
        0.95,
      ),
      stockP95Ms: quantile(
        timings.map(({ stock }) => stock),
        0.95,
      ),
      byLanguage: Object.fromEntries(
        LANGUAGES.map((language) => [language, compare(timings.filter(({ lang }) => lang === language))]),
      ),
    }
  } finally {
    await context.close()
  }
}
