import { setTimeout as sleep } from "node:timers/promises"

import { quantile } from "../../../src/core/metrics/probability"
import { launchWithExtension } from "../../open/automated-browser"
import { EXTENSION } from "../../paths"
import type { BenchPost } from "../posts"

export interface BadgeDelay {
  coldMs: number
  medianMs: number
  p95Ms: number
}

const SETTLE_MS = 4000

/** Runs in the page: adds a post, and waits for its host. */
function timeOnePost({ id, text, lang }: BenchPost & { id: number }): Promise<number> {
  document.body.innerHTML = `<article data-testid="tweet"><a href="/bench/status/${id}"><time></time></a>
    <div data-testid="tweetText" lang="${lang}"></div></article>`
  document.querySelector("[lang]")?.append(text)
  const start = performance.now()
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(`[data-kalbur-post="${id}"]`)) return
      observer.disconnect()
      resolve(performance.now() - start)
    }).observe(document.body, { childList: true, subtree: true })
  })
}

/** The time from a post entering the page to its result, through the whole extension. */
export async function measureBadgeDelay(posts: BenchPost[]): Promise<BadgeDelay> {
  const { context, url } = await launchWithExtension(EXTENSION)
  try {
    await context.route("https://x.com/home", (route) =>
      route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
    )
    const page = await context.newPage()
    await sleep(SETTLE_MS)
    // The welcome page has started the model; closing its host makes the first post a cold start.
    await page.goto(url("popup.html"))
    await page.evaluate("chrome.offscreen.closeDocument()")
    await page.goto("https://x.com/home")
    await sleep(SETTLE_MS)

    const delays: number[] = []
    for (const [id, post] of posts.entries()) delays.push(await page.evaluate(timeOnePost, { ...post, id }))
    const [coldMs = NaN, ...warm] = delays
    return { coldMs, medianMs: quantile(warm, 0.5), p95Ms: quantile(warm, 0.95) }
  } finally {
    await context.close()
  }
}
