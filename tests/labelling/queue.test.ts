import { readFileSync } from "node:fs"

import { expect, onTestFinished, test } from "vitest"

import { LOCALES } from "../../src/i18n/locale"
import { accessibilityFaults } from "../support/browser"
import { freshServer, scratch } from "../support/campaign"
import { jsonLines, kalbur } from "../support/command"
import { postId, selected } from "../support/team-server"
import { downloaded, expectReceipt, launchVolunteer, nextPost, press } from "../support/volunteer"
import { newPost, xPage } from "../support/x-markup"

async function volunteer() {
  const browser = await launchVolunteer()
  onTestFinished(() => browser.context.close())
  return browser
}

function serverRows({ db }) {
  const out = scratch.path(String(Math.random()))
  kalbur(["export", db, "--private", "--out", out])
  return readFileSync(`${out}/judgments.jsonl`, "utf8").trim().split("\n").map(JSON.parse)
}

test("a volunteer works through the queue by physical keys alone", async () => {
  const server = await freshServer()
  await server.set({ name: "Harbour study", terms: "Labels are kept for a year.", guidelines: "Read twice." })
  await server.add([{ ...selected(1, 90)[0], check_worthy: 1, explanation: "It names a sum." }], "practice")
  await server.add(selected(5).map((row) => ({ ...row, text: `${row.text} <img src=x onerror=alert(1)>` })))
  const browser = await volunteer()
  const page = await browser.consent(await server.invite())
  const hosts = () =>
    page.evaluate(async () =>
      (await chrome.permissions.getAll()).origins.filter((origin) => origin.includes("127.0.0.1")),
    )
  expect([await hosts(), (await server.owner("overview")).annotators[0].state]).toEqual([[], "invited"])
  expect(await page.locator("main").innerText()).toContain("Labels are kept for a year.")
  await page.getByRole("textbox", { name: "Alias" }).fill("heron")
  await press(page, "Enter")
  await page.getByText("Read twice.").waitFor()
  expect(await hosts()).toEqual(["http://127.0.0.1/*"])
  await press(page, "Enter")

  const practice = await nextPost(page)
  await press(page, "1", "4")
  expect(await page.getByRole("status").innerText()).toMatch(/answer is different[^]*It names a sum/)
  await press(page, "Enter")

  const shown = [await nextPost(page, practice)]
  const advance = async (...keys) => {
    await press(page, ...keys)
    shown.push(await nextPost(page, shown.at(-1)))
  }
  // An Arabic layout types other characters with the same keys.
  for (const [code, key] of [
    ["Digit2", "٢"],
    ["Numpad3", "٣"],
  ]) {
    await page.evaluate(
      (init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })),
      { code, key },
    )
  }
  await page.keyboard.type("kamu parası 34")
  await advance("Enter")
  await advance("1", "3", "k", "ArrowDown", "Enter")
  await advance("8")
  await advance("2", "4")
  await advance("Backspace")
  expect(shown.at(-1)).toBe(shown[3])
  await press(page, "1", "Shift+Digit4")
  await page.keyboard.type("a joke")
  await advance("Enter")
  await advance("2", "4")
  expect(shown.at(-1)).toContain("Your queue is empty")
  await expectReceipt(page, "Received by the team: 6")

  const rows = serverRows(server)
  expect([0, 1, 2, 3].map((at) => rows.find(({ text }) => text === shown[at]))).toMatchObject([
    { relevant: 0, check_worthy: 1, rationale: "kamu parası 34", guideline_version: 1, score_visible: false },
    { relevant: 1, check_worthy: 1, rationale: "kamu parası 34" },
    { check_worthy: null, skipped: "deleted" },
    { relevant: 1, check_worthy: 0, rationale: "a joke" },
  ])
  expect([rows.length, browser.errors]).toEqual([6, []])
})

test("labels made offline arrive by themselves, and erasure and revocation reach the device", async () => {
  const server = await freshServer()
  await server.add(selected(4))
  const browser = await volunteer()
  const closed = await browser.join(await server.invite(), "heron")
  const first = await nextPost(closed)
  await server.stop()
  await press(closed, "1", "4")
  const second = await nextPost(closed, first)
  await press(closed, "1", "3", "o", "k")
  await expectReceipt(closed, "Saved here, waiting to be sent: 1")
  await closed.getByText("Your labels are safe on this device").waitFor()
  await closed.close()

  await server.start()
  await expect.poll(async () => (await server.owner("overview")).agreement.judgments, { timeout: 90_000 }).toBe(1)
  const page = await browser.open("queue")
  expect([await nextPost(page), await page.getByRole("combobox").inputValue()]).toEqual([second, "ok"])
  await server.owner("erasures", { kind: "author", name: `writer_${/\d+/.exec(first)}` })
  await press(page, "Enter")
  await expectReceipt(page, "Received by the team: 1")
  const third = await nextPost(page, second)

  const [{ id }] = (await server.owner("overview")).annotators
  await server.owner(`annotators/${id}/revocation`, {})
  await press(page, "2", "4")
  await page.getByText("ended your access").waitFor()
  const [invitation] = await server.owner(`annotators/${id}/invitation`, {})
  const rejoined = await browser.consent(invitation)
  await rejoined.getByRole("textbox", { name: "Alias" }).fill("heron")
  await press(rejoined, "Enter")
  await expectReceipt(rejoined, "Received by the team: 2")
  expect(
    serverRows(server)
      .map(({ text }) => text)
      .sort(),
  ).toEqual([second, third].sort())

  await rejoined.getByRole("link", { name: "Team", exact: true }).click()
  await rejoined.getByRole("button", { name: "Withdraw my work" }).click()
  await rejoined.getByRole("heading", { name: "Join a team" }).waitFor()
  expect((await server.owner("overview")).annotators).toEqual([])
})

test("only what the volunteer agreed to send is sent, and taking it back reaches the team", async () => {
  const server = await freshServer()
  await server.set({ name: "Harbour study" })
  const browser = await volunteer()
  const texts = ["Labelled before joining", "Kept on the device", "Sent to the team", "Read but never labelled"]
  const x = await browser.openX(
    xPage(texts.map((text, at) => newPost({ id: postId(at), text, repostedBy: "the_volunteer" }))),
  )
  await x.locator("kalbur-badge").nth(3).waitFor({ state: "attached" })
  async function label(text, keepLocal) {
    const popup = await browser.formOn(x, text)
    const notice = await popup.locator(".destination").innerText()
    await popup.getByRole("checkbox").setChecked(keepLocal)
    await press(popup, "4")
    await Promise.all([popup.waitForEvent("close"), press(popup, "Enter")])
    return notice
  }
  await label(texts[0], false)
  const page = await browser.join(await server.invite(), "heron")
  await label(texts[1], true)
  expect(await label(texts[2], false)).toContain("will be sent to Harbour study")
  await expectReceipt(page, "Saved here: 2", "Received by the team: 1")
  expect(serverRows(server).map(({ text }) => text)).toEqual([texts[2]])
  expect(readFileSync(`${server.db}-wal`, "latin1")).not.toMatch(/before joining|Kept on|never labelled|the_volunteer/)

  await label(texts[2], true)
  await expect.poll(async () => (await server.owner("overview")).items).toEqual({})
})

test("with no server, an assignment goes out and its labels come back as files, in accessible pages", async () => {
  const db = ["--db", scratch.path("by-file.db")]
  kalbur(["campaign", "add", "-", ...db], jsonLines(selected(3)))
  const [{ file }] = kalbur(["campaign", "assign", "heron", "--out", scratch.path("assigned"), ...db]).rows
  const browser = await volunteer()
  const page = await browser.open("team")
  await page.locator("input[type=file]").setInputFiles(file)
  await page.getByText("What is never sent").waitFor()
  expect(await accessibilityFaults(page)).toEqual([])
  await page.getByRole("button", { name: "Agree and join" }).click()
  await page.getByRole("button", { name: "Start labelling" }).click()
  let shown = await nextPost(page)
  for (let left = 2; left > 0; left--) {
    await press(page, "1", "4")
    shown = await nextPost(page, shown)
  }
  await page.getByRole("link", { name: "My labels" }).click()
  const receive = async () => {
    kalbur(["campaign", "receive", scratch.write("back.jsonl", await downloaded(page, "Export for the team")), ...db])
    return kalbur(["agreement", db[1]]).rows[0].judgments
  }
  expect(await receive()).toBe(2)
  await page.getByRole("button", { name: "Delete" }).first().click()
  await expectReceipt(page, "Saved here: 1")
  expect(await receive()).toBe(1)

  for (const [at, { lang, dir }] of Object.values(LOCALES).entries()) {
    await page.evaluate((language) => chrome.storage.local.set({ language }), lang)
    await page.emulateMedia({ colorScheme: at % 2 ? "dark" : "light" })
    for (const section of ["queue", "labels", "team"]) {
      await page.locator(`nav a[href="#${section}"]`).click()
      await page.locator(".receipt li").waitFor()
      expect([await page.evaluate(() => document.dir), await accessibilityFaults(page)]).toEqual([dir, []])
    }
  }
})
