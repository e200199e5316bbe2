import { mkdirSync, readdirSync, writeFileSync } from "node:fs"
import { join, relative } from "node:path"

import { afterAll, expect, test } from "vitest"

import { EXTENSION } from "../../scripts/paths"
import { append, expectHosts } from "../support/browser"
import { jsonLines, scratchFolder } from "../support/command"
import { importFile, openDesk, POSTS, show } from "../support/desk"
import { launchVolunteer, press } from "../support/volunteer"
import { classicPost, newPost, xPage } from "../support/x-markup"

const scratch = scratchFolder()
const browser = await launchVolunteer()
afterAll(() => browser.context.close())

const MARKUP = '<img class="planted" src=x onerror=alert(1)><a class="planted" href="javascript:alert(2)">x</a>'

/** What became an element or a link, closed shadow roots included, and how often the markup is there as text. */
async function traces(page) {
  const session = await browser.context.newCDPSession(page)
  const found = { live: [], asText: 0 }
  function visit({ nodeValue, attributes = [], children = [], shadowRoots = [] }) {
    found.live.push(...attributes.filter((value) => /^(planted|onerror|\s*javascript:)/i.test(value)))
    found.asText += nodeValue.split(MARKUP).length - 1
    for (const child of [...children, ...shadowRoots]) visit(child)
  }
  visit((await session.send("DOM.getDocument", { depth: -1, pierce: true })).root)
  await session.detach()
  return found
}

async function expectOnlyText(page, places) {
  await expect.poll(async () => (await traces(page)).asText).toBeGreaterThanOrEqual(places)
  expect((await traces(page)).live).toEqual([])
}

test("markup and javascript: links stay text in the badge, the desk, the form and the labels", async () => {
  const desk = await openDesk(browser)
  const claim = { text: `${POSTS.budget} ${MARKUP}`, publisher: MARKUP, verdict: MARKUP }
  const urls = ["https://checks.example/1", "javascript:alert(3)", " JaVaScRiPt://checks.example/%0Aalert(4)"]
  await importFile(desk, `${MARKUP}.jsonl`, jsonLines(urls.map((url) => ({ ...claim, url }))))
  await expectOnlyText(desk, 1)

  const x = await browser.openX(xPage([classicPost({ id: "1985000000000000001", text: claim.text })]))
  await expectHosts(x, [["1985000000000000001", "Worth checking · similar claim"]])
  await x.locator("kalbur-badge button").focus()
  // The post itself, then the claim, its publisher and its verdict.
  await expectOnlyText(x, 4)
  await x.locator("kalbur-badge button").blur()

  await show(desk, "Feed")
  await desk.locator(".story-head").click()
  await expectOnlyText(desk, 4)

  const form = await browser.formOn(x, POSTS.budget)
  await form.getByRole("radio", { name: /health budget/, checked: true }).waitFor()
  await press(form, "1", "3")
  await form.getByRole("combobox").fill(MARKUP)
  await expectOnlyText(form, 2)
  await Promise.all([form.waitForEvent("close"), press(form, "Enter")])
  await expectOnlyText(await browser.open("labels"), 3)
  expect(browser.errors).toEqual([])
})

test("X's own keys, elements and scripts are left alone, and nothing is clicked for the user", async () => {
  const x = await browser.openX(xPage([]), "https://x.com/explore")
  await x.evaluate(() => {
    window.touched = []
    addEventListener("click", () => window.touched.push("click"), true)
    addEventListener("keydown", (event) => event.defaultPrevented && window.touched.push(event.key))
    new MutationObserver((records) => {
      const changed = records.flatMap(({ type, target, removedNodes }) =>
        type === "attributes" ? target : [...removedNodes],
      )
      window.touched.push(...changed.map(({ nodeName }) => nodeName).filter((name) => !name.startsWith("KALBUR")))
    }).observe(document.querySelector("main"), { subtree: true, childList: true, attributes: true })
  })
  const rows = [classicPost, newPost].map((post, at) => post({ id: String(at), text: POSTS.jobs, truncated: true }))
  await append(x, `${rows.join("")}<textarea></textarea>`)
  await x.locator("kalbur-badge button").nth(1).waitFor()
  const pages = browser.context.pages().length
  const typed = "the quick brown fox jumps over a lazy dog 1234567890"
  await x.getByText(POSTS.jobs).first().hover()
  await x.locator("textarea").pressSequentially(typed)
  expect([await x.locator("textarea").inputValue(), browser.context.pages().length]).toEqual([typed, pages])
  const functions = await x.evaluate(() => [fetch, XMLHttpRequest.prototype.open, history.pushState].map(String))
  expect(functions.filter((source) => !source.includes("[native code]"))).toEqual([])
  expect(await x.evaluate(() => window.touched)).toEqual([])
})

test("a web page, X's included, can neither message the extension nor load any of its files", async () => {
  // An extension that does allow both shows that the page's tries would succeed.
  const lax = scratch.path("lax")
  const matches = ["https://x.com/*", "https://paper.example/*"]
  mkdirSync(lax)
  writeFileSync(join(lax, "answer.js"), "chrome.runtime.onMessageExternal.addListener((_, __, reply) => reply(1))")
  writeFileSync(
    join(lax, "manifest.json"),
    JSON.stringify({
      manifest_version: 3,
      name: "Lax",
      version: "1",
      background: { service_worker: "answer.js" },
      externally_connectable: { matches },
      web_accessible_resources: [{ matches, resources: ["*"] }],
    }),
  )
  const session = await browser.context.browser().newBrowserCDPSession()
  const { id: laxId } = await session.send("Extensions.loadUnpacked", { path: lax })
  const files = readdirSync(EXTENSION, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(EXTENSION, join(parentPath, name)))

  async function reached([id, files]) {
    const tries = files.map((file) => fetch(`chrome-extension://${id}/${file}`).then(() => file))
    tries.push(chrome.runtime.sendMessage(id, { name: "modelState" }).then(() => "a message"))
    return (await Promise.allSettled(tries)).flatMap(({ value }) => value ?? [])
  }
  for (const address of ["https://x.com/no-policy", "https://paper.example/"]) {
    const page = await browser.context.newPage()
    await page.route(address, (route) => route.fulfill({ contentType: "text/html", body: xPage([]) }))
    await page.goto(address)
    await expect.poll(() => page.evaluate(reached, [laxId, ["answer.js"]])).toEqual(["answer.js", "a message"])
    expect(await page.evaluate(reached, [new URL(browser.url("")).host, files])).toEqual([])
  }
})
