import { afterAll, afterEach, describe, expect, test } from "vitest"

import { accessibilityFaults, expectHosts, launch } from "../support/browser"
import { CLAIMS } from "../support/texts"
import { CLIENTS, newPost, xPage } from "../support/x-markup"

const browser = await launch()
afterEach(() => browser.reset())
afterAll(() => browser.context.close())

const LONG_NAME = "A display name so long that it fills the whole header of the post"
const boxes = (locator) => locator.evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()))
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2

async function openBadge(options) {
  const page = await browser.openX(xPage([newPost({ id: "1", text: CLAIMS.en })], options))
  const badge = page.locator("kalbur-badge button")
  await badge.waitFor()
  return { page, badge }
}

describe.each(Object.entries(CLIENTS))("the %s client", (_, post) => {
  test.each(["en", "ar"])(
    "a badge moves nothing, covers nothing and stays in its post (%s interface)",
    async (lang) => {
      const variants = [{}, { name: LONG_NAME }, { repostedBy: "mill_pond", name: LONG_NAME }, { translated: true }]
      const page = await browser.openX(
        xPage(
          variants.map((variant, at) => post({ id: String(at), text: CLAIMS.en, ...variant })),
          { lang },
        ),
      )
      const badges = page.locator("kalbur-badge button")
      await expect.poll(() => badges.count()).toBe(4)
      const theirs = (selector) =>
        page.evaluate(
          (selector) =>
            [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect().toJSON()),
          selector,
        )

      for (const width of [900, 380]) {
        await page.setViewportSize({ width, height: 900 })
        await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))
        const [posts, content] = [await theirs(".post"), await theirs("main :is(a, button, svg, .avatar, [lang])")]
        for (const [at, badge] of (await boxes(badges)).entries()) {
          expect(content.filter((box) => overlap(box, badge))).toEqual([])
          expect(badge.top >= posts[at].top && badge.left >= posts[at].left && badge.right <= posts[at].right).toBe(
            true,
          )
        }
      }
      const withBadges = await theirs("main, main :not(kalbur-badge)")
      await browser.welcome.evaluate(() => chrome.storage.local.set({ enabled: false }))
      await expectHosts(page, [])
      expect(await theirs("main, main :not(kalbur-badge)")).toEqual(withBadges)
    },
  )
})

test("it explains itself to the keyboard, and keeps clicks and keys from X", async () => {
  const { page, badge } = await openBadge()
  await page.evaluate(() => {
    window.heard = []
    for (const type of ["click", "pointerdown", "keydown"])
      document.addEventListener(type, () => window.heard.push(type))
  })
  await badge.focus()
  const tooltip = page.getByRole("tooltip")
  expect(await tooltip.innerText()).toMatch(/does not say whether it is true or false[^]*\d+%/)
  await page.keyboard.press("Escape")
  expect(await tooltip.isVisible()).toBe(false)
  await badge.click()
  await page.keyboard.press("Enter")
  expect(await tooltip.isVisible()).toBe(true)
  expect(await page.evaluate(() => window.heard)).toEqual([])
})

test("it follows X's theme as it changes, with enough contrast in each", async () => {
  const { page, badge } = await openBadge()
  const isDark = () =>
    badge.evaluate((button) => Number(getComputedStyle(button).backgroundColor.match(/\d+/)[0]) < 128)
  const themes = [
    [() => (document.documentElement.dataset.theme = "dark"), true],
    [() => (document.documentElement.dataset.theme = "light"), false],
    [() => (document.body.style.backgroundColor = "rgb(21, 32, 43)"), true],
  ]
  for (const [change, dark] of themes) {
    await page.evaluate(change)
    await expect.poll(isDark).toBe(dark)
    await badge.focus()
    expect(await accessibilityFaults(page, "kalbur-badge")).toEqual([])
  }
})

test.each([
  ["tr", "Teyit etmeye değer", "ltr"],
  ["ar", "يستحق التحقق", "rtl"],
])("it speaks X's interface language: %s", async (lang, words, direction) => {
  const { badge } = await openBadge({ lang })
  expect(await badge.evaluate((button) => [button.textContent, getComputedStyle(button).direction])).toEqual([
    words,
    direction,
  ])
})

test("an idle page runs none of Kalbur's code", async () => {
  const { page } = await openBadge()
  const session = await browser.context.newCDPSession(page)
  await session.send("Profiler.enable")
  await session.send("Profiler.startPreciseCoverage", { callCount: true })
  const kalburRan = async () =>
    (await session.send("Profiler.takePreciseCoverage")).result.some(({ url }) => url.startsWith("chrome-extension:"))
  await page.getByText(CLAIMS.en).evaluate((span) => span.append("!"))
  await page.waitForTimeout(2500)
  expect(await kalburRan()).toBe(true)
  await page.waitForTimeout(2500)
  expect(await kalburRan()).toBe(false)
})
