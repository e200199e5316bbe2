import { mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"

import { afterEach, expect, test } from "vitest"

import { alteredExtension } from "../support/altered-extension"
import { append, expectHosts } from "../support/browser"
import { scratchFolder } from "../support/command"
import { ARCHIVE, expectRows, idOf, importFile, openDesk, post, POSTS, show, timeline } from "../support/desk"
import { launchVolunteer, press } from "../support/volunteer"

const scratch = scratchFolder()
let browser
afterEach(() => browser.context.close())

const badged = (...names) => names.map((name) => [idOf(name), "Worth checking"])
const expectAlert = (page, words) =>
  expect.poll(async () => (await page.getByRole("alert").allInnerTexts()).join()).toContain(words)

test("with no storage at all, badges go on and each page says what it cannot do", async () => {
  const profile = scratch.path("broken")
  mkdirSync(join(profile, "Default"), { recursive: true })
  // A file stands where the browser needs each folder.
  for (const name of ["IndexedDB", "WebStorage", "File System", "Local Extension Settings"])
    writeFileSync(join(profile, "Default", name), "")
  browser = await launchVolunteer({ profile })
  await expect(browser.welcome.evaluate(() => chrome.storage.local.get())).rejects.toThrow()

  const x = await browser.openX(timeline(post("budget")))
  await expectHosts(x, badged("budget"))
  await (await browser.openPopup()).getByText("Running").waitFor()
  await expectAlert(await browser.open("labels"), "could not read your labels")
  const desk = await openDesk(browser)
  await expectAlert(desk, "could not read the desk")

  const form = await browser.formOn(x, POSTS.budget)
  await press(form, "4", "Enter")
  await expectAlert(form, "Your answer is still here")
  expect(await form.locator("main").innerText()).toContain(POSTS.budget)
})

test("with storage full, badges go on, the desk says so, and all that it held stays", async () => {
  // The extension is otherwise exempt from the quota, which stands in here for the size of the disk.
  const folder = alteredExtension(scratch.path("limited"), {
    "manifest.json": (manifest) => manifest.replace(/,\s*"unlimitedStorage"/, ""),
  })
  browser = await launchVolunteer({ folder })
  const session = await browser.context.newCDPSession(browser.welcome)
  const setQuota = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin: browser.url(""), quotaSize })
  await setQuota(300_000)
  const desk = await openDesk(browser)
  const x = await browser.openX(timeline(post("ballots")))
  await expectRows(desk, ["ballots"])

  await setQuota(1)
  // The browser looks at the quota again only when a write exceeds the room that it last saw.
  const filler = Array.from({ length: 9000 }, (_, at) => `f${at};Village ${at} has a well that is ${at * 7919} m deep`)
  await importFile(desk, "large.csv", ["id;claim", ...filler].join("\n"))
  await expect.poll(() => desk.locator(".archives").innerText()).toMatch(/Not imported\. large\.csv: .*quota/i)
  await append(x, post("budget"))
  await expectHosts(x, badged("ballots", "budget"))
  await expectAlert(desk, "New posts are not being saved")
  await show(desk, "Feed")
  await expectRows(desk, ["ballots"])

  await setQuota(undefined)
  await append(x, post("arrests"))
  await desk.getByRole("alert").waitFor({ state: "detached" })
  await importFile(desk, "checks.csv", ARCHIVE)
  await desk.locator(".archives").getByText("4 claims").waitFor()
})
