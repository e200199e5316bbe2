import { hash } from "node:crypto"
import { once } from "node:events"
import { readFileSync } from "node:fs"
import { createServer } from "node:http"
import { setTimeout as sleep } from "node:timers/promises"

import { afterAll, expect, onTestFinished, test } from "vitest"

import { SHIPPED_PACK } from "../../scripts/paths"
import { append, expectHosts, hostsOn } from "../support/browser"
import { freshServer } from "../support/campaign"
import { ARCHIVE } from "../support/desk"
import { CHATTER, CLAIMS } from "../support/texts"
import { classicPost, newPost, xPage } from "../support/x-markup"
import { launchFirefox } from "./firefox"

const IDLE_MS = 20_000
const firefox = await launchFirefox({ "extensions.background.idle.timeout": IDLE_MS })
afterAll(() => firefox.close())

const [welcome, popup, form, desk, labels, host, models] = [
  "tabs/welcome.html",
  "popup.html",
  "tabs/label.html",
  "sidepanel.html",
  "tabs/labels.html",
  "tabs/host.html",
  "options.html",
].map(firefox.view)

const BADGED = [
  ["1", "Worth checking"],
  ["2", "Worth checking"],
  ["3", "Worth checking"],
  ["4", null],
]
let page

async function openPopup() {
  await firefox.inWindow(() => document.querySelector("#nav-bar .webextension-browser-action").click())
  await popup.expectText("Sensitivity")
}

test("the welcome page scores its examples", async () => {
  await expect
    .poll(() => welcome.run((document) => document.querySelectorAll("[data-kalbur-flagged]").length))
    .toBeGreaterThan(0)
  expect(await host.place()).toBe("background")
  await welcome.screenshot()
})

test("claims get badges in both of X's clients, with their reasons on hover", async () => {
  page = await firefox.openX(
    xPage([
      classicPost({ id: "1", text: CLAIMS.tr, lang: "tr" }),
      newPost({ id: "2", text: CLAIMS.en }),
      newPost({ id: "3", text: CLAIMS.ar, lang: "ar" }),
      classicPost({ id: "4", text: CHATTER.en }),
    ]),
  )
  await expectHosts(page, BADGED)
  await page.hover("kalbur-badge >>> button")
  const tooltip = await page.waitForSelector("kalbur-badge >>> :popover-open")
  await expect
    .poll(() => tooltip.evaluate((shown) => shown.querySelectorAll("mark").length), { timeout: 60_000 })
    .toBeGreaterThan(0)
  expect(await tooltip.evaluate((shown) => shown.offsetWidth)).toBe(310)
  if (process.env.KALBUR_SCREENSHOTS) await page.screenshot({ path: `${process.env.KALBUR_SCREENSHOTS}/x.png` })
})

test("the popup counts the posts, and opens the desk in the sidebar", async () => {
  await openPopup()
  await popup.expectText("Running")
  await expect
    .poll(() => popup.run((document) => [...document.querySelectorAll("dd")].map((dd) => dd.innerText)))
    .toEqual(["4", "3"])
  await popup.screenshot()
  await popup.activate("Open the desk")
  await desk.expectText("3 claims")
  expect([await desk.place(), await popup.place()]).toEqual(["sidebar", null])
  await desk.activate(CLAIMS.en.slice(0, 30))
  await desk.expectText("Why it is here")
  await desk.screenshot()
})

test("the shortcut opens the sidebar too", async () => {
  await firefox.inWindow(() => window.SidebarController.hide())
  await expect.poll(desk.place).toBe(null)
  await firefox.press("Alt+Shift+K")
  await expect.poll(desk.place).toBe("sidebar")
  await desk.expectText(CLAIMS.tr)
})

test("the button on a post opens the form in the toolbar, and the label is kept", async () => {
  await page.bringToFront()
  await page.hover("article:has([data-kalbur-post='4']) [lang]")
  await page.click("kalbur-label >>> button")
  await form.expectText(CHATTER.en)
  expect(await form.place()).toBe("popup")
  await form.focus()
  await firefox.press("3")
  await expect.poll(() => form.run((document) => document.activeElement.role)).toBe("combobox")
  await firefox.press(..."birthday")
  await form.screenshot()
  await firefox.press("Enter")
  await expect.poll(form.place).toBe(null)

  await openPopup()
  await popup.activate("Labels and team")
  await labels.activate("My labels")
  await labels.expectText("birthday")
  await labels.screenshot()
  expect(await popup.place()).toBe(null)
})

test("joining a team asks for the site and the data, and taking that back leaves the team", async () => {
  const server = await freshServer()
  await labels.activate("Team")
  await labels.submit("Invitation", await server.invite())
  await labels.expectText("What is never sent")
  await labels.submit("alias", "heron")
  const prompt = await firefox.allow()
  for (const words of ["127.0.0.1", "website content", "authentication information"]) expect(prompt).toContain(words)
  await expect.poll(() => labels.run((document) => document.location.hash)).toBe("#queue")

  await page.bringToFront()
  await page.hover("article:has([data-kalbur-post='1']) [lang]")
  await firefox.press("Alt+Shift+L")
  await form.expectText(CLAIMS.tr)
  await form.focus()
  await firefox.press("4", "Enter")
  await expect.poll(form.place).toBe(null)
  await expect
    .poll(async () => (await server.owner("overview")).annotators)
    .toMatchObject([{ alias: "heron", judged: 1 }])

  await labels.run((document, window) => {
    window.browser.permissions.remove(window.JSON.parse('{"data_collection":["websiteContent"]}'))
    document.location.hash = "team"
  })
  await labels.expectText("Join a team")
  // Joining turned labelling mode on.
  await openPopup()
  await expect
    .poll(() => popup.run((document) => document.querySelector(".setting [type=checkbox]").checked))
    .toBe(true)
  await popup.run((document) => document.querySelector(".setting [type=checkbox]").click())
  await expectHosts(page, BADGED)
  await firefox.inWindow(() => document.getElementById("customizationui-widget-panel").hidePopup())
})

test("a subscribed archive is fetched, and its matches reach the badges", async () => {
  const site = createServer((_, response) => response.end(ARCHIVE)).listen(0, "127.0.0.1")
  await once(site, "listening")
  onTestFinished(() => site.close())
  await desk.activate("Archives")
  await desk.submit("archive-address", `http://localhost:${site.address().port}/checks.csv`)
  expect(await firefox.allow()).toContain("localhost")
  await desk.expectText("4 claims")
  await expect.poll(() => hostsOn(page)).toContainEqual(["2", expect.stringContaining("·")])
})

test("a selection's menu has its sentences ranked in the sidebar", async () => {
  await firefox.inWindow(() => window.SidebarController.hide())
  await page.bringToFront()
  const text = await page.$("article:has([data-kalbur-post='4']) [lang] span")
  await text.evaluate((words) => getSelection().selectAllChildren(words))
  await text.click({ button: "right" })
  await expect.poll(() => firefox.inWindow(() => document.getElementById("contentAreaContextMenu").state)).toBe("open")
  await firefox.inWindow(() => {
    const menu = document.getElementById("contentAreaContextMenu")
    menu.activateItem(menu.querySelector("[label='Rank these sentences in Kalbur']"))
  })
  await desk.expectText("1 sentence")
  expect(await desk.place()).toBe("sidebar")
})

test("a pack of the user's own is stored, and scores its language", async () => {
  const calibration = JSON.stringify({ en: { slope: 0, intercept: 5, threshold: 0.5 } })
  const manifest = JSON.parse(readFileSync(`${SHIPPED_PACK}/pack.json`, "utf8"))
  manifest.sha256["calibration.json"] = hash("sha256", calibration)
  // Null stands for the shipped pack's file.
  const files = {
    ...Object.fromEntries(Object.keys(manifest.sha256).map((path) => [path, null])),
    "calibration.json": calibration,
    "pack.json": JSON.stringify(manifest),
  }
  await openPopup()
  await popup.activate("Models")
  await models.expectText("Built-in model")
  await models.run(async (document, window, files) => {
    const chosen = new window.DataTransfer()
    for (const [path, content] of Object.entries(files)) {
      const parts = new window.Array()
      parts.push(content ?? (await (await window.fetch(`/inference/pack/${path}`)).blob()))
      const file = new window.File(parts, path)
      Object.defineProperty(file, "webkitRelativePath", { value: `eager/${path}` })
      chosen.items.add(file)
    }
    const input = document.querySelector("[aria-label=English] input")
    input.wrappedJSObject.files = chosen.files
    input.dispatchEvent(new content.Event("change", { bubbles: true }))
  }, files)
  await models.expectText("eager")
  await expect.poll(() => hostsOn(page)).toContainEqual(["4", "Worth checking"])
})

test("the model outlasts Firefox's idle limit, and comes back if Firefox ends its page", async () => {
  const startOfHost = () => host.run((_, window) => window.performance.timeOrigin)
  const started = await startOfHost()
  await sleep(1.5 * IDLE_MS)
  expect(await startOfHost()).toBe(started)

  await firefox.inWindow((path) => frameShowing(path).extension.terminateBackground(), "tabs/host.html")
  await append(page, newPost({ id: "5", text: `${CLAIMS.en} Again.` }))
  await expect.poll(() => hostsOn(page)).toContainEqual(["5", expect.stringContaining("Worth checking")])
  expect(await startOfHost()).not.toBe(started)
})
