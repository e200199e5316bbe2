import { readFileSync } from "node:fs"

import { expect } from "vitest"

import { launch } from "./browser"

// The toolbar's popup is no tab, and Playwright leaves such targets alone unless told.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = "1"

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key)
}

/** The post on the queue's form, once it is not `previous`. A queue is also empty before its first items arrive. */
export async function nextPost(page, previous) {
  const selector = `[aria-label="Post"] .user-text${previous ? ", .queue-done" : ""}`
  const shown = () => page.evaluate((selector) => document.querySelector(selector)?.textContent, selector)
  await expect.poll(shown, { interval: 10 }).toSatisfy((text) => text && text !== previous)
  return shown()
}

export const expectReceipt = (page, ...lines) =>
  expect.poll(() => page.locator(".receipt li").allInnerTexts()).toEqual(lines)

export async function downloaded(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ])
  return readFileSync(await download.path(), "utf8")
}

export const fileOf = (text) => ({ name: "labels.jsonl", mimeType: "application/json", buffer: Buffer.from(text) })

/** A browser profile with the extension, and what a volunteer does in it. */
export async function launchVolunteer(options) {
  const browser = await launch(options)
  const { context, url } = browser
  context.on("dialog", (dialog) => dialog.accept())
  return {
    ...browser,
    async open(section) {
      const page = await context.newPage()
      await page.goto(url(`tabs/labels.html#${section}`))
      return page
    },
    /** The real popup that `trigger` opens. */
    async form(trigger) {
      const isForm = (page) => !page.isClosed() && page.url() === url("tabs/label.html")
      await expect.poll(() => context.pages().some(isForm)).toBe(false)
      await trigger()
      await expect.poll(() => context.pages().some(isForm)).toBe(true)
      const popup = context.pages().find(isForm)
      await popup.getByRole("combobox").waitFor()
      return popup
    },
    formOn(page, text) {
      return this.form(async () => {
        await page.bringToFront()
        await page.mouse.move(0, 0)
        await page.getByText(text).first().hover()
        await page.getByRole("button", { name: "Label this post" }).click()
      })
    },
    async consent(invitation) {
      // A test cannot press the browser's own permission prompt, so this answers it beforehand.
      const settings = await context.newPage()
      await settings.goto("chrome://extensions")
      await settings.evaluate(
        (id) => chrome.developerPrivate.addHostPermission(id, "http://127.0.0.1/*"),
        new URL(url("")).host,
      )
      await settings.close()
      const page = await this.open("team")
      await page.getByRole("textbox", { name: "Invitation" }).fill(`Welcome! ${invitation} See you.`)
      await press(page, "Enter")
      await page.getByText("What is never sent").waitFor()
      return page
    },
    /** Returns the queue's page, past the guidelines. */
    async join(invitation, alias) {
      const page = await this.consent(invitation)
      await page.getByRole("textbox", { name: "Alias" }).fill(alias)
      await press(page, "Enter")
      await page.getByRole("button", { name: "Start labelling" }).click()
      return page
    },
  }
}
