import { randomUUID } from "node:crypto"

import { afterAll, expect, test } from "vitest"

import { exchangeLines } from "../../src/core/campaign/exchange-files"
import { judgment, post } from "../support/team-server"
import { downloaded, expectReceipt, fileOf, launchVolunteer, press } from "../support/volunteer"

const browser = await launchVolunteer()
afterAll(() => browser.context.close())

const annotator = { id: randomUUID(), alias: "heron" }
const texts = [
  "IĞDIR’da köprü kapandı",
  "إغلاق الجسر في المدينة",
  ...Array.from({ length: 68 }, (_, at) => `Filler number ${at}`),
]
const rows = texts.map((text, at) => ({ change: judgment({ post: post(at, { text }) }) }))
const backup = exchangeLines("backup", { annotator, rows }).join("")

const page = await browser.open("labels")
const listed = () => page.locator(".label-row > .user-text").allInnerTexts()
const importFile = (text) => page.locator("input[type=file]").setInputFiles(fileOf(text))

test("a backup comes in whole, once, and goes out the same", async () => {
  await importFile(backup)
  await page.getByText("Labels added or updated: 70").waitFor()
  await importFile(backup)
  await page.getByText("Labels added or updated: 0").waitFor()
  expect(await downloaded(page, "Back up all")).toBe(backup)
  await expect.poll(listed).toEqual(texts.toReversed().slice(0, 30))
  await page.getByRole("button", { name: "Show more" }).click()
  await expect.poll(async () => (await listed()).length).toBe(60)
})

test.each([
  ["a table", "id,text\n1,a", "not a file of labels"],
  ["a cut file", backup.slice(0, 2000), "cut short"],
  ["a later format", backup.replace('"format":1', '"format":2'), "has format 2"],
])("%s is refused, and nothing changes", async (_, text, cause) => {
  await importFile(text)
  await expect.poll(() => page.getByRole("alert").innerText()).toContain(cause)
  await expectReceipt(page, "Saved here: 70")
})

test("search ignores case and letter forms, and follows an edit", async () => {
  const search = page.getByRole("searchbox")
  await search.fill("اغلاق")
  await expect.poll(listed).toEqual([texts[1]])
  await search.fill("@writer_69")
  await expect.poll(listed).toEqual([texts[69]])
  await search.fill("köprü ığdır")
  await expect.poll(listed).toEqual([texts[0]])
  await page.getByRole("button", { name: "Edit" }).click()
  await page.getByRole("dialog").getByRole("combobox").fill("ulaşım")
  await press(page, "Enter")
  await page.getByRole("dialog").waitFor({ state: "detached" })
  await search.fill("filler 67")
  await expect.poll(listed).toEqual(["Filler number 67", "Filler number 65"])
  await search.fill("ULAŞIM")
  await expect.poll(listed).toEqual([texts[0]])
})

test("an older backup restores a deleted label, and does not undo an edit", async () => {
  await page.getByRole("searchbox").fill("الجسر")
  await expect.poll(listed).toEqual([texts[1]])
  await page.getByRole("button", { name: "Delete" }).click()
  await expectReceipt(page, "Saved here: 69")
  await importFile(backup)
  await page.getByText("Labels added or updated: 1").waitFor()
  await expect.poll(listed).toEqual([texts[1]])
  expect(await downloaded(page, "Back up all")).toContain("ulaşım")
})
