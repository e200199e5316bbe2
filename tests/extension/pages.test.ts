import { afterAll, afterEach, describe, expect, test } from "vitest"

import { LOCALES } from "../../src/i18n/locale"
import { WELCOME_STRINGS } from "../../src/views/welcome/strings"
import { accessibilityFaults, append, expectHosts, hostsOn, launch } from "../support/browser"
import { jsonLines, kalbur } from "../support/command"
import { CHATTER, CLAIMS } from "../support/texts"
import { classicPost, newPost, xPage } from "../support/x-markup"

const browser = await launch()
afterEach(() => browser.reset())
afterAll(() => browser.context.close())

const expectState = (popup, words) => expect.poll(() => popup.getByRole("status").innerText()).toContain(words)
const TWO_POSTS = xPage([classicPost({ id: "1", text: CLAIMS.en }), newPost({ id: "2", text: CHATTER.en })])

describe("the popup", () => {
  test("counts posts read and flagged, once each", async () => {
    const popup = await browser.openPopup()
    await expectState(popup, "Open X")
    const page = await browser.openX(TWO_POSTS)
    await append(page, classicPost({ id: "1", text: CLAIMS.en, repostedBy: "mill_pond" }))
    await expectState(popup, "Running")
    await expect.poll(() => popup.locator("dd").allInnerTexts()).toEqual(["2", "1"])
  })

  test("switches off and on, for open tabs and new ones", async () => {
    const page = await browser.openX(TWO_POSTS)
    await expectHosts(page, [
      ["1", "Worth checking"],
      ["2", null],
    ])
    const popup = await browser.openPopup()
    await popup.getByRole("switch").click()
    await expectState(popup, "Off")
    await expectHosts(page, [])
    const later = await browser.openX(TWO_POSTS)
    await later.waitForTimeout(1000)
    expect(await hostsOn(later)).toEqual([])
    await popup.getByRole("switch").click()
    for (const tab of [page, later])
      await expectHosts(tab, [
        ["1", "Worth checking"],
        ["2", null],
      ])
  })

  test("changes which posts are badged with the sensitivity, as the command line does", async () => {
    const rows = Object.entries(CLAIMS).flatMap(([lang, claim]) =>
      claim.split(" ").map((_, at, words) => ({ lang, text: words.slice(at).join(" ") })),
    )
    const page = await browser.openX(xPage(rows.map((row, at) => newPost({ id: String(at + 1), ...row }))))
    const popup = await browser.openPopup()
    const counts = []
    for (const level of ["Low", "High", "Balanced"]) {
      const expected = kalbur(["score", "--sensitivity", level.toLowerCase()], jsonLines(rows)).rows
      await popup.getByRole("radio", { name: level }).click()
      await expectHosts(
        page,
        expected.map(({ id, flagged }) => [id, flagged ? "Worth checking" : null]),
      )
      counts.push(expected.filter(({ flagged }) => flagged).length)
    }
    expect(counts[0]).toBeLessThan(counts[2])
    expect(counts[2]).toBeLessThan(counts[1])
  })

  test("and the toolbar say when X's page has changed, until a post is understood", async () => {
    const popup = await browser.openPopup()
    const page = await browser.openX(
      xPage([classicPost({ id: "1", text: CLAIMS.en }).replaceAll("data-testid", "data-kind")]),
    )
    const toolbarMark = () =>
      popup.evaluate(async () =>
        chrome.action.getBadgeText({ tabId: (await chrome.tabs.query({ url: "https://x.com/*" }))[0].id }),
      )
    await expectState(popup, "X’s page has changed: posts are there but none was understood")
    await expect.poll(toolbarMark).toBe("!")
    await append(page, newPost({ id: "2", text: CHATTER.en }))
    await expectState(popup, "Running")
    await expect.poll(toolbarMark).toBe("")
  })

  test("says when a setting cannot be saved", async () => {
    const popup = await browser.openPopup()
    await popup.evaluate(() => void (chrome.storage.local.set = () => Promise.reject(new Error("disk full"))))
    await popup.getByRole("switch").click()
    expect(await popup.getByRole("alert").innerText()).toContain("could not save")
    expect(await popup.getByRole("switch").isChecked()).toBe(true)
  })
})

test("the welcome page scores its demo and the user's own text, and links to X", async () => {
  const { welcome } = browser
  await expect
    .poll(async () => (await hostsOn(welcome)).map(([, badge]) => badge !== null))
    .toEqual([true, false, true, false, true, false, false])
  await welcome.getByRole("textbox").fill(CLAIMS.ar)
  await expect.poll(async () => (await hostsOn(welcome)).at(-1)).toEqual(["own-text", "Worth checking"])
  await welcome.getByRole("textbox").fill("🙂")
  await expect.poll(() => welcome.locator("output").innerText()).toBe("No score: there are no words.")
  expect(await welcome.getByRole("link", { name: "Open X" }).getAttribute("href")).toBe("https://x.com/home")
})

test.each(Object.values(LOCALES))(
  "both pages are accessible in $lang, light and dark",
  async ({ lang, dir, strings }) => {
    const popup = await browser.openPopup()
    await popup.getByRole("combobox").selectOption(lang)
    for (const page of [popup, browser.welcome]) {
      await page.getByRole("link", { name: strings.openX }).waitFor()
      expect(await page.evaluate(() => [document.documentElement.lang, document.dir])).toEqual([lang, dir])
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme })
        expect(await accessibilityFaults(page)).toEqual([])
      }
    }
  },
)

test("the first screen is in the browser's language", async () => {
  const turkish = await launch({ locale: "tr-TR" })
  try {
    await turkish.welcome.reload()
    expect(await turkish.welcome.locator("h1").innerText()).toBe(WELCOME_STRINGS.tr.welcomeTitle)
  } finally {
    await turkish.context.close()
  }
})
