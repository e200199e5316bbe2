import { once } from "node:events"
import { createServer } from "node:http"

import { afterAll, expect, test } from "vitest"
import writeExcelFile from "write-excel-file/node"

import { permittedExtension } from "../support/altered-extension"
import { launch } from "../support/browser"
import { scratchFolder } from "../support/command"
import { ARCHIVE, expectRows, importFile, openDesk, post, POSTS, show, timeline } from "../support/desk"

const folder = permittedExtension(scratchFolder().path("permitted"))
const browser = await launch({ folder })
afterAll(() => browser.context.close())
const session = await browser.context.browser().newBrowserCDPSession()
await session.send("Extensions.loadUnpacked", { path: folder, enableInIncognito: true })
const desk = await openDesk(browser)
const expectShown = (selector, text) => expect.poll(() => desk.locator(selector).innerText()).toMatch(text)

/** Rewrites every record of a table, as the passing of time would. */
function age(database, table, change) {
  return desk.evaluate(`new Promise((resolve) => {
    indexedDB.open("${database}").onsuccess = ({ target: { result } }) => {
      const store = result.transaction("${table}", "readwrite").objectStore("${table}")
      store.getAll().onsuccess = ({ target }) => target.result.forEach((record) => store.put((${change})(record)))
      store.transaction.oncomplete = () => resolve(result.close())
    }
  })`)
}

const runUpkeep = () => desk.evaluate(() => chrome.alarms.create("desk-upkeep", { when: Date.now() }))

test("nothing is kept from a private window or a protected account", async () => {
  await browser.openX(timeline(post("budget", { locked: true })))
  await browser.context.route("https://x.com/private", (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body: timeline(post("arrests")) }),
  )
  const [secret] = await Promise.all([
    browser.context.waitForEvent("page"),
    desk.evaluate(() => chrome.windows.create({ incognito: true })),
  ])
  await secret.goto("https://x.com/private")
  for (const page of browser.context.pages().filter((page) => page.url().startsWith("https://x.com")))
    await page.locator("kalbur-badge button").waitFor()

  // Posts are recorded in order, so the others would have come before this one.
  await browser.openX(timeline(post("ballots")))
  await expectRows(desk, ["ballots"])
})

test("history expires after seven days, and the shortlist does not", async () => {
  await desk.getByLabel("Add to the shortlist").click()
  await desk.locator(".status").waitFor()
  await desk.reload()
  await browser.openX(timeline(post("budget"), post("arrests")))
  await desk.getByText("3 claims").waitFor()
  await age("kalbur-desk", "stories", (story) => {
    story.lead.seenAt -= (story.lead.assessment.lang === "ar" ? 6.9 : 7.1) * 86_400_000
    return { ...story, oldest: story.oldest && story.lead.seenAt }
  })
  await runUpkeep()
  await desk.getByText("2 claims").waitFor()
  expect(await desk.getByText(POSTS.budget).count()).toBe(0)
})

test("a subscription is fetched again when due, and keeps its claims when that fails", async () => {
  let answer = { status: 200, body: ARCHIVE }
  const server = createServer((_, response) => response.writeHead(answer.status).end(answer.body)).listen(
    0,
    "127.0.0.1",
  )
  await once(server, "listening")
  async function comeDue(next) {
    answer = next
    await age("kalbur-archives", "archives", (archive) => ({ ...archive, triedAt: 0 }))
    await runUpkeep()
  }
  try {
    await show(desk, "Archives")
    await desk.getByRole("textbox").fill(`http://127.0.0.1:${server.address().port}/checks.csv`)
    await desk.keyboard.press("Enter")
    await expectShown(".archives ul", "4 claims")
    await comeDue({ status: 200, body: `${ARCHIVE}\nk5;The ferry sank.;;;;` })
    await expectShown(".archives ul", "5 claims")
    await comeDue({ status: 503 })
    await expectShown(".archives ul", /5 claims[^]*last update failed[^]*503/)
  } finally {
    server.close()
  }
  await desk.getByLabel("Remove").click()
  await desk.locator(".archives ul").waitFor({ state: "detached" })
})

test("a bad file is refused by name, and a large workbook matches before it is indexed", async () => {
  await importFile(desk, "prices.csv", "item,price\ntea,4")
  await expectShown(".archives [role=status]", /Not imported\. prices\.csv: no ".*" column/)

  await importFile(desk, "many.txt", "The ferry sank.\n".repeat(500_001))
  await expectShown(".archives [role=status]", /many\.txt: it has more than 500,000 claims/)

  const filler = Array.from({ length: 9000 }, (_, at) => [
    `Village ${at} has a well that is ${at * 7919} metres deep`,
    "",
  ])
  const workbook = await writeExcelFile([["claim", "verdict"], ...filler, [POSTS.ballotsCopy, "Karma"]]).toBuffer()
  await importFile(desk, "checks.xlsx", workbook)
  await expectShown(".archives", /9,001 claims[^]*Indexing by meaning/)
  await show(desk, "Shortlist")
  await expectShown(".story", /Similar to .*checks\.xlsx.*Karma/s)
})
