import { readFileSync } from "node:fs"
import { createRequire } from "node:module"

import { expect, vi } from "vitest"

import { launchWithExtension } from "../../scripts/open/automated-browser"
import { EXTENSION } from "../../scripts/paths"

// As strict as X's own: no WebAssembly, and no script that the page did not name.
const PAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'"

/** The built extension in a browser that serves fixtures as x.com and lets no request leave the machine. */
export async function launch({ folder = EXTENSION, ...options } = {}) {
  const { context, url } = await launchWithExtension(folder, options)
  const served = new Map()
  const refused = []
  const errors = []
  context.on("weberror", (error) => errors.push(error.error().message))
  await context.route(/^(https?|wss?):/, (route) => {
    const body = route.request().isNavigationRequest() && served.get(route.request().url())
    if (body)
      return route.fulfill({
        contentType: "text/html; charset=utf-8",
        headers: { "content-security-policy": PAGE_POLICY },
        body,
      })
    // Servers that a test starts for itself.
    if (new URL(route.request().url()).hostname === "127.0.0.1") return route.continue()
    refused.push(route.request().url())
    return route.abort()
  })

  async function openPage(address) {
    const page = await context.newPage()
    await page.goto(address)
    return page
  }
  const welcomePage = () => context.pages().find((page) => page.url() === url("tabs/welcome.html"))
  await vi.waitUntil(welcomePage, 30_000)

  return {
    context,
    url,
    refused,
    errors,
    welcome: welcomePage(),
    openPopup: () => openPage(url("popup.html")),
    openX(html, address = "https://x.com/home") {
      served.set(address, html)
      return openPage(address)
    },
    /** Closes all but the welcome page, and puts the settings back. */
    async reset() {
      await Promise.all(context.pages().map((page) => page !== this.welcome && page.close()))
      await this.welcome.evaluate(() => chrome.storage.local.clear())
    },
  }
}

/** Each host on the page, in order, as its post id and the words on its badge. */
export function hostsOn(page) {
  return page.$$eval("[data-kalbur-post]", (hosts) =>
    hosts.map((host) => [host.dataset.kalburPost, host.shadowRoot?.querySelector("button")?.textContent ?? null]),
  )
}

export function expectHosts(page, hosts) {
  return expect.poll(() => hostsOn(page)).toEqual(hosts)
}

export function append(page, markup) {
  return page.evaluate((markup) => document.querySelector("main").insertAdjacentHTML("beforeend", markup), markup)
}

export async function accessibilityFaults(page, selector = "html") {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"))
  const { violations } = await page.evaluate((selector) => window.axe.run(selector), selector)
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
}
