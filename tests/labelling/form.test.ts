import { afterAll, expect, test } from "vitest"

import { accessibilityFaults, expectHosts } from "../support/browser"
import { jsonLines } from "../support/command"
import { openDesk } from "../support/desk"
import { CHATTER, CLAIMS } from "../support/texts"
import { downloaded, fileOf, launchVolunteer, press } from "../support/volunteer"
import { classicPost, CLIENTS, newPost, xPage } from "../support/x-markup"

const browser = await launchVolunteer()
afterAll(() => browser.context.close())

async function stored(id, button = "Back up all") {
  const page = await browser.open("labels")
  const rows = (await downloaded(page, button)).trim().split("\n").map(JSON.parse)
  await page.close()
  return rows.map(({ change }) => change).filter((change) => change?.post?.id === id)
}

async function save(popup) {
  await Promise.all([popup.waitForEvent("close"), popup.keyboard.press("Enter")])
}

test.each(Object.entries(CLIENTS))(
  "in the %s client the button covers nothing, in either direction",
  async (_, post) => {
    for (const lang of ["en", "ar"]) {
      const page = await browser.openX(xPage([post({ id: "1", text: CHATTER.en })], { lang }))
      await expectHosts(page, [["1", null]])
      await page.getByText(CHATTER.en).hover()
      const button = await page.locator("kalbur-label button").boundingBox()
      const covered = await page.$$eval(
        "main :is(a, button, [lang])",
        (all, { x, width }) =>
          all
            .map((element) => element.getBoundingClientRect())
            .filter(({ left, right }) => left < x + width && right > x),
        button,
      )
      expect(covered).toEqual([])
      await page.close()
    }
  },
)

test("one click labels an unflagged post, and the draft outlives the popup", async () => {
  const page = await browser.openX(xPage([classicPost({ id: "11", text: CHATTER.tr, lang: "tr" })]))
  await expectHosts(page, [["11", null]])
  const first = await browser.formOn(page, CHATTER.tr)
  await press(first, "Enter")
  expect(await first.getByRole("alert").innerText()).toContain("Answer each question")
  await press(first, "3", "Enter")
  expect(await first.getByRole("alert").innerText()).toContain("why it is worth checking")
  await first.keyboard.type("hava ")
  expect(await accessibilityFaults(first)).toEqual([])
  await first.close()

  const second = await browser.formOn(page, CHATTER.tr)
  await second.getByRole("combobox").press("End")
  await second.keyboard.type("durumu")
  await save(second)
  expect(await stored("11")).toMatchObject([
    {
      post: { text: CHATTER.tr, handle: "river_notes", visibility: "public" },
      claim: null,
      checkWorthy: true,
      rationale: "hava durumu",
      scoreVisible: true,
    },
  ])
  expect(await browser.welcome.evaluate(() => chrome.action.getPopup({}))).toBe(browser.url("popup.html"))
})

test("the shortcut takes the focused post, and a claim is suggested from the user's lists", async () => {
  const lists = await browser.open("claims")
  const claims = [
    {
      id: "c1",
      text: "The government cut the health budget by 40% since 2019 and 12,000 people died waiting for treatment",
    },
    { id: "c2", text: "The harbour tunnel cost twice its budget" },
    ...Array.from({ length: 30 }, (_, at) => ({ id: `o${at}`, text: `Village number ${at} lost its ferry` })),
  ]
  await lists.locator("input[type=file]").setInputFiles({ ...fileOf(jsonLines(claims)), name: "claims.jsonl" })
  await lists.getByText("claims.jsonl").first().waitFor()
  const page = await browser.openX(
    xPage([newPost({ id: "20", text: CHATTER.en }), newPost({ id: "21", text: CLAIMS.en })]),
  )
  await page.locator("kalbur-badge button").waitFor()
  await page.locator('[data-href$="/21"]').focus()
  const [worker] = browser.context.serviceWorkers()
  const shortcut = () =>
    worker.evaluate(async () =>
      chrome.commands.onCommand.dispatch("label-post", (await chrome.tabs.query({ active: true }))[0]),
    )

  const popup = await browser.form(shortcut)
  await expect.poll(() => popup.getByRole("radio", { name: /health budget/ }).isChecked()).toBe(true)
  expect(await popup.locator("main").innerText()).toContain("does not show whether this post is public")
  await press(popup, "1", "4")
  await save(popup)
  expect(await stored("21")).toMatchObject([{ claim: { id: "c1" }, relevant: true, checkWorthy: false, rationale: "" }])

  const again = await browser.form(shortcut)
  await again.getByRole("searchbox").fill("harbour tunnel")
  await again.getByRole("radio", { name: /twice its budget/ }).click()
  await press(again, "2")
  await save(again)
  expect(await stored("21")).toMatchObject([{ claim: { id: "c2" }, relevant: false }])
})

test("labelling mode hides badges, and a label says whether a score had been in view", async () => {
  const seen = await browser.openX(xPage([classicPost({ id: "31", text: CLAIMS.ar, lang: "ar" })]))
  await expectHosts(seen, [["31", "Worth checking"]])
  await (await browser.openPopup()).getByRole("checkbox", { name: "Labelling mode" }).click()
  await expectHosts(seen, [["31", null]])
  const blind = await browser.openX(
    xPage([classicPost({ id: "32", text: CLAIMS.ar, lang: "ar" })]),
    "https://x.com/explore",
  )
  await expectHosts(blind, [["32", null]])
  for (const page of [seen, blind]) {
    const popup = await browser.formOn(page, CLAIMS.ar)
    await press(popup, "4")
    await save(popup)
  }
  expect([...(await stored("31")), ...(await stored("32"))].map(({ scoreVisible }) => scoreVisible)).toEqual([
    true,
    false,
  ])
})

test("a post that is on the desk has shown its score, in any tab", async () => {
  await browser.welcome.evaluate(() => chrome.storage.local.set({ labelling: false }))
  const posts = xPage([classicPost({ id: "33", text: CLAIMS.tr, lang: "tr" })])
  await browser.openX(posts)
  await (await openDesk(browser)).getByText(CLAIMS.tr).waitFor()
  await browser.welcome.evaluate(() => chrome.storage.local.set({ labelling: true }))
  const later = await browser.openX(posts)
  await expectHosts(later, [["33", null]])
  const popup = await browser.formOn(later, CLAIMS.tr)
  await press(popup, "4")
  await save(popup)
  expect(await stored("33")).toMatchObject([{ scoreVisible: true }])
})

test.each(Object.entries(CLIENTS))(
  "in the %s client a protected post stays out of the team's file",
  async (name, post) => {
    const id = `4${name.length}`
    const page = await browser.openX(xPage([post({ id, text: "Only my friends should read this", locked: true })]))
    await expectHosts(page, [[id, null]])
    const popup = await browser.formOn(page, "Only my friends")
    expect(await popup.locator("main").innerText()).toContain("This account is protected")
    await press(popup, "4")
    await save(popup)
    expect([(await stored(id)).length, (await stored(id, "Export for the team")).length]).toEqual([1, 0])
  },
)

test("a failed write is shown, and the answer is kept for another try", async () => {
  const page = await browser.openX(xPage([classicPost({ id: "51", text: CHATTER.ar, lang: "ar" })]))
  await expectHosts(page, [["51", null]])
  const popup = await browser.formOn(page, CHATTER.ar)
  await popup.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    window.diskIsFull = true
    IDBObjectStore.prototype.put = function (...values) {
      if (window.diskIsFull && this.name === "labels") throw new DOMException("The disk is full.", "QuotaExceededError")
      return put.apply(this, values)
    }
  })
  await press(popup, "3")
  await popup.keyboard.type("تحية")
  await press(popup, "Enter")
  expect(await popup.getByRole("alert").innerText()).toContain("Your answer is still here")
  await popup.evaluate(() => (window.diskIsFull = false))
  await save(popup)
  expect(await stored("51")).toMatchObject([{ rationale: "تحية" }])
})
