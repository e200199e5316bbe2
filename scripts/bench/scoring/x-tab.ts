import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { pathToFileURL } from "node:url"

import type { BrowserContext, Page } from "playwright-core"

import { launchWithExtension, type ExtensionBrowser } from "../../open/automated-browser"
import { ROOT } from "../../paths"
import type { BenchPost } from "../posts"

interface Markup {
  CLIENTS: Record<string, (post: BenchPost & { id: number }) => string>
  xPage: (rows: string[]) => string
}

export const X_HOME = "https://x.com/home"
/** Lets the browser finish starting, and its WebAssembly finish optimising. */
export const SETTLE_MS = 4000

// The tests' markup, which has no types to import.
const { CLIENTS, xPage } = (await import(pathToFileURL(join(ROOT, "tests", "support", "x-markup.ts")).href)) as Markup

/** Rows of X's two clients in turn. Each has its number in its text, so that no cache can answer for it. */
export function rowsOf(posts: BenchPost[], first: number, count: number): string[] {
  const clients = Object.values(CLIENTS)
  return Array.from({ length: count }, (_, at) => {
    const id = first + at
    const { text, lang } = posts[id % posts.length] as BenchPost
    return clients[id % clients.length]?.({ id, lang, text: `${text} ${id}` }) ?? ""
  })
}

/** An empty timeline, served at any address. */
export async function openTimeline(context: BrowserContext, address: string): Promise<Page> {
  const page = await context.newPage()
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body: xPage([]) }))
  await page.goto(address)
  return page
}

/** A browser that has finished starting, without the welcome page or the model that it loads. */
export async function withExtension<T>(folder: string, measure: (browser: ExtensionBrowser) => Promise<T>): Promise<T> {
  const browser = await launchWithExtension(folder)
  try {
    await sleep(SETTLE_MS)
    for (const page of browser.context.pages()) if (page.url().includes("welcome")) await page.close()
    await closeHost(browser)
    return await measure(browser)
  } finally {
    await browser.context.close()
  }
}

export async function closeHost({ context, url }: ExtensionBrowser): Promise<void> {
  const page = await context.newPage()
  await page.goto(url("manifest.json"))
  await page.evaluate("chrome.runtime.sendMessage({ name: 'closeHost' })")
  await page.close()
}
