import { chromium } from "playwright-core"
import { afterAll, expect, test } from "vitest"

import { findBrowser } from "../../scripts/open/find-browser"
import { accessibilityFaults } from "../support/browser"
import { scratch } from "../support/campaign"
import { jsonLines } from "../support/command"
import { judgment, selected, startServer } from "../support/team-server"

const MARKUP = "<img src=x onerror=alert(1)>"
const server = await startServer(scratch.path("dashboard.db"))
const browser = await chromium.launch({ executablePath: findBrowser() })
afterAll(() => Promise.all([browser.close(), server.stop()]))

const page = await browser.newPage()
const open = (name) => page.getByRole("navigation").getByRole("link", { name }).click()
const card = (name) => page.getByRole("region", { name, exact: true })

test("it shows nothing without the owner's token, and takes the token out of the address", async () => {
  await page.goto(`${server.address}#owner=not-the-token`)
  await page.getByText("This dashboard is the owner’s").waitFor()
  await page.goto(server.dashboard)
  await page.getByText("To begin").waitFor()
  expect(page.url()).toBe(server.address)
})

test("the researcher adds items, writes guidelines and invites", async () => {
  await open("Set-up")
  const upload = async (text) => {
    await page
      .getByLabel("File")
      .setInputFiles({ name: "items.jsonl", mimeType: "text/plain", buffer: Buffer.from(text) })
    await page.getByRole("button", { name: "Add items" }).click()
  }
  await upload('{"id":"1","words":"x"}')
  expect(await page.getByRole("alert").innerText()).toContain('items.jsonl: no "text" column')
  await upload(jsonLines(selected(4).map((row) => ({ ...row, text: row.text + MARKUP }))))
  await page.getByText("Added 4;").waitFor()
  await page.getByLabel("Guidelines").fill("Read twice.")
  await page.getByRole("button", { name: "Save" }).click()
  await page.getByText("Guidelines (version 1)").waitFor()

  await open("Annotators")
  await page.getByRole("button", { name: "Invite", exact: true }).click()
  const link = await page.getByRole("textbox", { name: "Invitation" }).inputValue()
  expect((await server.call("api/1/invitation", "", { code: link.split("#")[1] })).body.guidelines.text).toBe(
    "Read twice.",
  )
  expect(await (await fetch(link)).text()).toContain("This is an invitation")
})

test("it charts the work, and a ruling leaves the votes and kappa as they were", async () => {
  for (const [who, rationale] of ["Refugee rights", "refugee  RIGHTS!", MARKUP].entries()) {
    const member = await server.join(`a${who}`)
    await member.send(
      ...(await member.tasks()).map((task) =>
        judgment(task, { checkWorthy: Number(task.post.id.at(-1)) - 1 > who, rationale }),
      ),
    )
  }
  await open("Overview")
  await page.reload()
  await page
    .getByRole("img", { name: /4 items have 3 votes/ })
    .locator("svg")
    .waitFor()
  await page.getByRole("img", { name: "Judgments over time, 12 in all" }).waitFor()
  expect(await card("Agreement").innerText()).toContain("0.333")

  await open("Disagreements")
  await page.getByRole("button", { name: "Open (2)" }).waitFor()
  await page.getByRole("article").first().getByRole("button", { name: "Yes" }).click()
  await page.getByRole("button", { name: "Open (1)" }).waitFor()
  await page.getByRole("button", { name: "Ruled" }).click()
  await page.getByRole("article").getByRole("button", { name: "Yes", pressed: true }).waitFor()
  expect(await page.getByRole("article").innerText()).toContain(MARKUP)
  expect((await server.owner("overview")).agreement.checkWorthiness.fleissKappa).toBeCloseTo(1 / 3)
})

test("rationale texts merge into a group, with their counts", async () => {
  await open("Rationales")
  await expect.poll(() => page.locator("tbody td:nth-child(2)").allInnerTexts()).toEqual(["5", "1"])
  for (const box of await page.getByRole("checkbox").all()) await box.check()
  await page.getByLabel("Group (empty to ungroup)").fill("refugees")
  await page.getByRole("button", { name: "Merge 2 into the group" }).click()
  await page.getByRole("img", { name: "refugees: 6 (2 texts)" }).waitFor()
})

test.each(["light", "dark"])("every page is accessible, %s", async (colorScheme) => {
  await page.emulateMedia({ colorScheme })
  for (const [name, ready] of Object.entries({
    Overview: "Agreement",
    Annotators: "Invitations",
    Disagreements: "Disagreements",
    Rationales: "Rationale texts",
    "Set-up": "Erase",
  })) {
    await open(name)
    await card(ready).waitFor()
    expect(await accessibilityFaults(page)).toEqual([])
  }
})
