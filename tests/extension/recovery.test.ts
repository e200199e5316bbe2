import { afterEach, expect, test } from "vitest"

import { alteredExtension } from "../support/altered-extension"
import { append, expectHosts, launch } from "../support/browser"
import { scratchFolder } from "../support/command"
import { storedPostIds } from "../support/indexed-db"
import { CLAIMS } from "../support/texts"
import { newPost, xPage } from "../support/x-markup"

const scratch = scratchFolder()
let browser
afterEach(() => browser.context.close())

/** Distinct claims, so that no cache can answer them. */
const claims = (from, count) =>
  Array.from({ length: count }, (_, at) => newPost({ id: String(from + at), text: `${CLAIMS.en} (${from + at})` }))
const badged = (count) => Array.from({ length: count }, (_, at) => [String(at), "Worth checking"])
const expectStored = (count) =>
  expect.poll(() => storedPostIds(browser.welcome)).toEqual(badged(count).map(([id]) => id))
const withWorkerPrelude = (name, code) =>
  alteredExtension(scratch.path(name), { "inference/worker.js": (source) => `${code};${source}` })

const withCores = (count) =>
  withWorkerPrelude("cores", `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${count} })`)

async function targets() {
  const session = await browser.context.browser().newBrowserCDPSession()
  return { session, all: (await session.send("Target.getTargets")).targetInfos }
}

/** Less the desk's own, which the first flagged post starts. */
const workerCount = async () => (await targets()).all.filter(({ type }) => type === "worker").length - 1

async function kill(file) {
  const { session, all } = await targets()
  await session.send("Target.closeTarget", { targetId: all.find(({ url }) => url.endsWith(file)).targetId })
}

/** Code that makes a worker ignore all but its first messages, unless the database "go" was there when it started. */
const stallsAfter = (count) => `{
  let taken = 0
  const goes = indexedDB.databases().then((all) => all.some(({ name }) => name === "go"))
  addEventListener("message", (event) => {
    if (!event.isTrusted || ++taken <= ${count}) return
    event.stopImmediatePropagation()
    goes.then((go) => go && dispatchEvent(new MessageEvent("message", { data: event.data })))
  })
}`

test("loses no badge and no row of the desk when the service worker and the host are killed mid-work", async () => {
  const folder = alteredExtension(scratch.path("stalled"), {
    "inference/worker.js": (source) => `${stallsAfter(15)};${source}`,
    "inference/desk-worker.js": (source) => `${stallsAfter(0)};${source}`,
  })
  browser = await launch({ folder })
  const page = await browser.openX(xPage(claims(0, 40)))
  await page.locator("[data-kalbur-post]").first().waitFor({ state: "attached" })
  await expect.poll(workerCount).toBeGreaterThan(0)
  await browser.welcome.evaluate(() => new Promise((resolve) => (indexedDB.open("go").onsuccess = resolve)))
  await kill("background/index.js")
  await kill("tabs/host.html")
  await expectHosts(page, badged(40))
  await expectStored(40)
})

test.each([
  ["throws", "throw new Error('out of memory')"],
  ["dies without a word", "close()"],
])("loses no post when the worker %s", async (name, death) => {
  const prelude = `{ let texts = 0; addEventListener("message", (event) => { if (++texts === 12) { event.stopImmediatePropagation(); ${death} } }) }`
  browser = await launch({ folder: withWorkerPrelude(name, prelude) })
  await expectHosts(await browser.openX(xPage(claims(0, 14))), badged(14))
})

test("one worker serves ten tabs at once, visible posts first", async () => {
  browser = await launch({ folder: withCores(2) })
  const page = await browser.openX(xPage([]))
  await page.evaluate(() => {
    window.order = []
    new MutationObserver((records) =>
      window.order.push(...records.flatMap(({ addedNodes }) => addedNodes[0]?.dataset?.kalburPost ?? [])),
    ).observe(document, { childList: true, subtree: true })
  })
  await page.evaluate((rows) => {
    document.querySelector("main").innerHTML = rows
    scrollTo(0, document.body.scrollHeight)
  }, claims(0, 60).join(""))
  await expectHosts(page, badged(60))
  expect((await page.evaluate(() => window.order)).indexOf("59")).toBeLessThan(30)

  // Each has a post that is stored already, one that is new to all of them, and one of its own.
  const lists = Array.from({ length: 9 }, (_, at) => [59, 60, 61 + at])
  const tabs = await Promise.all(
    lists.map((ids, at) => browser.openX(xPage(ids.flatMap((id) => claims(id, 1))), `https://x.com/i/lists/${at}`)),
  )
  for (const [at, tab] of tabs.entries())
    await expectHosts(
      tab,
      lists[at].map((id) => badged(70)[id]),
    )
  await expectStored(70)
  await expect.poll(workerCount).toBe(1)
})

test("scores on two threads where there are cores to spare", async () => {
  browser = await launch({ folder: withCores(8) })
  await expectHosts(await browser.openX(xPage(claims(0, 3))), badged(3))
  await expect.poll(workerCount).toBe(2)
})

test("the popup says that the model is loading, and why it failed", async () => {
  const folder = alteredExtension(scratch.path("damaged"), {
    "inference/worker.js": (source) => `await new Promise((resolve) => setTimeout(resolve, 6000));${source}`,
    "inference/pack/calibration.json": () => "{}",
  })
  browser = await launch({ folder })
  const state = (await browser.openPopup()).getByRole("status")
  await expect.poll(() => state.innerText()).toContain("Loading the model")
  await expect.poll(() => state.innerText()).toMatch(/could not run[^]*calibration\.json does not match its checksum/)
})

test("after an update, an open tab throws nothing, the popup asks for a reload, and the desk has lost nothing", async () => {
  const folder = alteredExtension(scratch.path("updated"), {})
  browser = await launch({ folder })
  const page = await browser.openX(xPage(claims(0, 1)))
  await expectHosts(page, badged(1))
  await expectStored(1)
  await (await browser.context.browser().newBrowserCDPSession()).send("Extensions.loadUnpacked", { path: folder })
  await append(page, claims(1, 1)[0])
  const popup = await browser.openPopup()
  await expect.poll(() => popup.getByRole("status").innerText()).toContain("Reload X")
  await expectHosts(page, badged(1))
  await browser.openX(xPage(claims(1, 1)))
  await expect.poll(() => storedPostIds(popup)).toEqual(["0", "1"])
  expect(browser.errors).toEqual([])
})
