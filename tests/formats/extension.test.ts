import { copyFileSync, readdirSync, readFileSync, statSync } from "node:fs"
import { join } from "node:path"

import { afterAll, expect, test } from "vitest"

import { permittedExtension } from "../support/altered-extension"
import { scratchFolder } from "../support/command"
import { expectRows, openDesk, POSTS, show } from "../support/desk"
import { restoreDatabases } from "../support/indexed-db"
import { post, startServer } from "../support/team-server"
import { expectReceipt, launchVolunteer, nextPost } from "../support/volunteer"

// What a volunteer's browser held in format 1, while their team's server was down.
const SAMPLES = "tests/formats/format-1"
const PACK = "tests/model/format-1"
const sample = (name) => readFileSync(join(SAMPLES, name), "utf8")

const scratch = scratchFolder()
const db = scratch.path("campaign.db")
copyFileSync(join(SAMPLES, "campaign.db"), db)
const server = await startServer(db)
const browser = await launchVolunteer({ folder: permittedExtension(scratch.path("extension")) })
afterAll(() => Promise.all([browser.context.close(), server.stop()]))

const databases = JSON.parse(sample("databases.json"))
const [team] = databases["kalbur-labels"].stores.team.records
team.server.address = server.address
await restoreDatabases(browser.welcome, databases)

test("the desk has its shortlist, note, watch term and archive", async () => {
  const desk = await openDesk(browser)
  await desk.getByText("sandık", { exact: true }).first().waitFor()
  await show(desk, "Shortlist")
  await expectRows(desk, ["ballots"])
  await desk.getByText(POSTS.ballots).click()
  expect(await desk.locator("textarea").inputValue()).toBe("Kurulu ara")
  for (const words of ["Taken", "2 posts", "Süzgeç", "Yanlış"])
    await expect.poll(() => desk.locator(".story").innerText()).toContain(words)
  await show(desk, "Archives")
  await expect.poll(() => desk.locator(".archives").innerText()).toMatch(/checks\.csv[^]*4 claims/)
})

test("the labels and the draft are there, and the outbox reaches the campaign's database", async () => {
  const page = await browser.open("labels")
  await expect
    .poll(() => page.locator(".label-row > .user-text").allInnerTexts())
    .toEqual([post(1).text, post(2).text, POSTS.arrests])
  await page.evaluate(() => chrome.runtime.sendMessage({ name: "sync", data: { now: true } }))
  await expectReceipt(page, "Saved here: 1", "Received by the team: 2")
  expect((await server.owner("overview")).coverage).toEqual([
    { votes: 2, items: 2 },
    { votes: 3, items: 2 },
  ])
  const queue = await browser.open("queue")
  expect([await nextPost(queue), await queue.getByRole("combobox").inputValue()]).toEqual([post(3).text, "yarım kaldı"])
})

test("the settings hold, and the user's own pack scores", async () => {
  const files = readdirSync(PACK, { recursive: true })
    .filter((path) => statSync(join(PACK, path)).isFile())
    .map((path) => [encodeURIComponent(path), readFileSync(join(PACK, path), "base64")])
  await browser.welcome.evaluate(
    async ([settings, choice, files]) => {
      const within = (folder, name) => folder.getDirectoryHandle(name, { create: true })
      const write = async (folder, name, content) =>
        new Blob([content]).stream().pipeTo(await (await folder.getFileHandle(name, { create: true })).createWritable())
      const packs = await within(await navigator.storage.getDirectory(), "packs-1")
      const pack = await within(packs, JSON.parse(choice).en.folder)
      for (const [name, content] of files)
        await write(
          pack,
          name,
          Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)),
        )
      await write(packs, "choice.json", choice)
      await chrome.runtime.sendMessage({ name: "closeHost" })
      await chrome.storage.local.set(JSON.parse(settings))
    },
    [sample("settings.json"), sample("choice.json"), files],
  )
  const popup = await browser.openPopup()
  await popup.getByRole("radio", { name: "High", checked: true }).waitFor()
  await popup.goto(browser.url("options.html"))
  await popup.getByRole("group", { name: "English" }).getByText("harbour-pack").waitFor()
  // The score that this pack has in tests/model/pack.test.ts.
  await browser.welcome.reload()
  await browser.welcome.getByRole("textbox").fill("The minister raised the tax by ten percent")
  await expect.poll(() => browser.welcome.locator("output").innerText()).toContain("40%")
})
