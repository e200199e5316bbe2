import { join } from "node:path"

import { expect, onTestFinished, test } from "vitest"

import { expectHosts } from "../support/browser"
import { freshServer, scratch } from "../support/campaign"
import { kalbur } from "../support/command"
import { postId } from "../support/team-server"
import { expectReceipt, launchVolunteer, nextPost, press } from "../support/volunteer"
import { newPost, xPage } from "../support/x-markup"

const THINGS =
  "ferry bridge tunnel harbour library stadium railway airport canal museum reservoir tramline motorway prison pipeline seawall".split(
    " ",
  )
const PEOPLE =
  "sister uncle neighbour cousin teacher grandma brother auntie friend nephew roommate niece grandpa mum dad son".split(
    " ",
  )
const CLAIMS = [
  (thing, sum) => `Ministry overspent ${sum} million on ${thing}`,
  (thing, sum) => `Officials: ${thing} killed ${sum} workers`,
]
const CHAT = [
  (person, thing) => `Lovely ${thing} stroll, ${person} says hi`,
  (person, thing) => `Miss my ${person}, ${thing} soon?`,
]
const texts = THINGS.flatMap((thing, at) => [
  ...CLAIMS.map((claim) => claim(thing, 40 + 7 * at)),
  ...CHAT.map((chat) => chat(PEOPLE[at], thing)),
])

test("three volunteers label, partly offline; agreement, export and training follow; the extension runs the pack", async () => {
  const server = await freshServer()
  await server.add(
    texts.map((text, at) => ({
      id: postId(at),
      text,
      lang: "en",
      claimId: `c${at}`,
      claimText: "Public works cost too much",
    })),
  )
  const volunteers = []
  for (const alias of ["heron", "stork", "crane"]) {
    const browser = await launchVolunteer()
    onTestFinished(() => browser.context.close())
    const page = await browser.join(await server.invite(), alias)
    volunteers.push({ alias, browser, page, shown: await nextPost(page) })
  }
  async function label(count) {
    for (const volunteer of volunteers) {
      for (let done = 0; done < count; done++) {
        const { alias, page, shown } = volunteer
        const isClaim = /\d/.test(shown) && !(alias === "crane" && shown.includes("ferry"))
        await press(page, ...(isClaim ? ["1", "3", "x", "Enter"] : ["2", "4"]))
        volunteer.shown = await nextPost(page, shown)
      }
    }
  }

  await label(34)
  for (const { page } of volunteers) await expectReceipt(page, "Received by the team: 34")
  await server.stop("SIGKILL")
  await label(30)
  for (const { page } of volunteers)
    await expectReceipt(page, "Saved here, waiting to be sent: 30", "Received by the team: 34")
  await server.start()
  await expect.poll(async () => (await server.owner("overview")).agreement.judgments, { timeout: 180_000 }).toBe(192)
  for (const { page } of volunteers) await expectReceipt(page, "Received by the team: 64")

  const [{ checkWorthiness }] = kalbur(["agreement", server.db, "--json"]).rows
  expect(checkWorthiness).toMatchObject({ checkWorthy: 32, unanimous: 62 })
  expect(checkWorthiness.fleissKappa).toBeCloseTo(0.958, 3)
  const [data, pack] = [scratch.path("export"), scratch.path("team-pack")]
  expect(kalbur(["export", server.db, "--private", "--out", data]).status).toBe(0)
  const training = kalbur([
    "train",
    join(data, "items.jsonl"),
    "--out",
    pack,
    "--work",
    scratch.path("work"),
    "--layers",
    "2",
    "--vocabulary",
    "5000",
    "--epochs",
    "12",
  ])
  expect(training.status, training.stderr).toBe(0)

  const { browser } = volunteers[0]
  const options = await browser.context.newPage()
  await options.goto(browser.url("options.html"))
  await options.getByRole("group", { name: "English" }).locator("input").setInputFiles(pack)
  await options.getByText("team-pack").waitFor()
  await options.evaluate(() => chrome.storage.local.set({ labelling: false }))
  const unseen = ["Ministry overspent 300 million on hospital", "Miss my daughter, beach soon?"]
  const x = await browser.openX(xPage(unseen.map((text, at) => newPost({ id: String(at + 1), text }))))
  await expectHosts(x, [
    ["1", "Worth checking"],
    ["2", null],
  ])
  const [{ score }] = kalbur(["score", "--pack", pack, "--lang", "en"], unseen[0]).rows
  await x.locator("kalbur-badge button").focus()
  expect(await x.getByRole("tooltip").innerText()).toContain(score.toLocaleString("en", { style: "percent" }))
})
