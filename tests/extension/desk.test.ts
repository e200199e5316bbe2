import { readFileSync } from "node:fs"

import { parse } from "csv-parse/sync"
import { readSheet } from "read-excel-file/node"
import { afterAll, describe, expect, test } from "vitest"

import { accessibilityFaults, append, expectHosts, launch } from "../support/browser"
import { ARCHIVE, expectRows, idOf, importFile, openDesk, post, POSTS, rowTexts, show, timeline } from "../support/desk"
import { CHATTER } from "../support/texts"
import { classicPost } from "../support/x-markup"

const browser = await launch({ permissions: ["clipboard-read", "clipboard-write"] })
afterAll(() => browser.context.close())
const desk = await openDesk(browser)
const { keyboard } = desk
const focusedRow = desk.locator(".story:focus-within")
const expectText = (locator, text) => expect.poll(() => locator.innerText()).toMatch(text)
const NOTE = "=Kurulu ara, اتصل باللجنة"

async function goTo(name) {
  await keyboard.press("Escape")
  await keyboard.press("r")
  for (let steps = (await rowTexts(desk)).indexOf(POSTS[name]); steps > 0; steps--) await keyboard.press("j")
}

describe("an election night, by keyboard alone", { sequential: true }, () => {
  let x

  test("flagged posts from all tabs gather live, one row per claim", async () => {
    await desk.getByText("Nothing flagged yet").waitFor()
    x = await browser.openX(timeline(post("ballots", { views: 4000 }), classicPost({ id: "7", text: CHATTER.en })))
    await expectRows(desk, ["ballots"])
    const more = [
      post("ballotsCopy", { views: 3000 }),
      post("ballotsNumber"),
      post("budget", { views: 90_000 }),
      post("ballots", { views: 5000 }),
    ]
    await browser.openX(timeline(...more), "https://x.com/explore")
    await desk.bringToFront()
    await expectText(desk.locator(".story", { hasText: "Yeşilova" }), /9K[^]*3 posts[^]*Numbers differ/)
    await desk.getByRole("radio", { name: "Priority" }).press("ArrowRight")
    await expectRows(desk, ["budget", "ballots"])
    await keyboard.press("ArrowLeft")
  })

  test("rows hold still while the user is in the list, and one key lets the new ones in", async () => {
    await goTo("ballots")
    const before = await rowTexts(desk)
    await append(x, post("arrests", { translated: true }))
    await desk.getByRole("button", { name: "1 new" }).waitFor()
    expect(await rowTexts(desk)).toEqual(before)
    await keyboard.press("r")
    expect(await rowTexts(desk)).toContain(POSTS.arrests)
  })

  test("a watch term lifts its posts, whatever their suffixes, and the search narrows the list", async () => {
    for (const [term, first] of [
      ["احتجاجات", "arrests"],
      ["SANDIK", "ballots"],
    ]) {
      await keyboard.press("w")
      await keyboard.insertText(term)
      await keyboard.press("Enter")
      await expect.poll(async () => (await rowTexts(desk))[0]).toBe(POSTS[first])
      if (first === "arrests") await desk.getByRole("button", { name: "Stop watching" }).press("Enter")
      await keyboard.press("Escape")
    }
    await keyboard.press("f")
    await keyboard.type("health")
    await expectRows(desk, ["budget"])
    await desk.getByRole("searchbox").fill("")
    await expect.poll(() => rowTexts(desk)).toHaveLength(3)
  })

  test("a row says why it is there, how its copies differ and what was already checked", async () => {
    await importFile(desk, "checks.csv", ARCHIVE)
    await desk.getByText("Fully indexed").waitFor()
    await keyboard.press("v")
    await expect.poll(() => rowTexts(desk)).toHaveLength(3)
    await goTo("ballots")
    await keyboard.press("Enter")
    await expectText(focusedRow, /Similar to\s+Süzgeç\s+Nov 3, 2026[^]*Publisher’s verdict: Yanlış[^]*not assessed/)
    expect(await focusedRow.getByRole("link", { name: "Süzgeç" }).getAttribute("href")).toBe(
      "https://checks.example/k1",
    )
    expect(await focusedRow.locator("mark.differs").allInnerTexts()).toEqual(["75", "bin"])
    await focusedRow.locator("mark.raised").first().waitFor()
  })

  test("keys go by position, so an Arabic layout shortlists too", async () => {
    await focusedRow.locator(".story-head").dispatchEvent("keydown", { key: "س", code: "KeyS", bubbles: true })
    await expectText(focusedRow.locator(".status"), "To check")
    await focusedRow.locator(".story-head").dispatchEvent("keydown", { code: "Numpad3", bubbles: true })
    await expectText(focusedRow.locator(".status"), "Checked")
    await keyboard.press("2")
    // A key that is held down does nothing more.
    await focusedRow.locator(".story-head").dispatchEvent("keydown", { code: "KeyD", repeat: true, bubbles: true })
    await keyboard.press("n")
    await keyboard.type(NOTE)
    await expectText(focusedRow.locator(".status"), "Taken")
  })

  test("a note written in one window shows in another's open row", async () => {
    const other = await openDesk(browser)
    await other.getByText(POSTS.ballots).click()
    await expect.poll(() => other.locator("textarea").inputValue()).toBe(NOTE)
    for (const [writer, reader, note] of [
      [other, desk, "Ask the board"],
      [desk, other, NOTE],
    ]) {
      await writer.locator("textarea").fill(note)
      await expect.poll(() => reader.locator("textarea").inputValue()).toBe(note)
    }
    await other.close()
  })

  test.each(["tr", "ar", "en"])("every view is accessible in %s", async (language) => {
    await desk.evaluate((language) => chrome.storage.local.set({ language }), language)
    await desk.locator(`html[lang=${language}][dir=${language === "ar" ? "rtl" : "ltr"}]`).waitFor()
    const views = desk.locator("header nav button, header > [aria-current]")
    for (const at of [2, 3, 4, 0, 1]) {
      await views.nth(at).press("Enter")
      if (at === 1) await desk.locator(".story-head").first().press("Enter")
      await desk.emulateMedia({ colorScheme: (at + language.charCodeAt(0)) % 2 ? "dark" : "light" })
      expect(await accessibilityFaults(desk)).toEqual([])
    }
  })

  test("one key opens the original, and another dismisses a row", async () => {
    await goTo("budget")
    await keyboard.press("o")
    const opened = () => desk.evaluate(() => chrome.tabs.query({ url: "https://x.com/*/status/*" }))
    await expect.poll(opened).toMatchObject([{ url: `https://x.com/river_notes/status/${idOf("budget")}` }])
    await desk.bringToFront()
    await keyboard.press("d")
    await expectText(focusedRow.locator(".status"), "Dismissed")
    await keyboard.press("r")
    await expectRows(desk, ["ballots", "arrests"])
  })

  test("the shortlist is copied and exported with its letters and ids intact", async () => {
    await keyboard.press("v")
    await expectRows(desk, ["ballots"])
    await desk.getByRole("button", { name: "Copy for chat" }).press("Enter")
    await desk.getByText("Copied").waitFor()
    const copied = await desk.evaluate(() => navigator.clipboard.readText())
    for (const part of ["[Taken]", POSTS.ballots, `/status/${idOf("ballots")}`, "Yanlış", NOTE])
      expect(copied).toContain(part)

    async function exported(format) {
      const [download] = await Promise.all([
        desk.waitForEvent("download"),
        desk.getByLabel(`Export ${format}`).press("Enter"),
      ])
      return readFileSync(await download.path())
    }
    const row = { id: idOf("ballots"), text: POSTS.ballots, status: "taken", note: NOTE, similar_verdict: "Yanlış" }
    expect(JSON.parse(await exported("JSON"))).toMatchObject([
      { ...row, posts: 3, reach: 9000, copies_differ: true, similar_differs: false },
    ])
    expect(parse(await exported("CSV"), { columns: true, bom: true })).toMatchObject([
      { ...row, id: `'${row.id}`, note: `'${NOTE}` },
    ])
    const [heading, cells] = await readSheet(await exported("XLSX"))
    expect(Object.fromEntries(heading.map((name, at) => [name, cells[at]]))).toMatchObject(row)
  })

  test("the badge shows a published match, and the page can read nothing of the user's", async () => {
    await x.bringToFront()
    await expectHosts(x, [
      [idOf("ballots"), "Worth checking · similar claim"],
      ["7", null],
      [idOf("arrests"), "Worth checking · translation"],
    ])
    await x.locator("kalbur-badge button").first().focus()
    await x.locator("kalbur-badge mark").first().waitFor()
    const { nodes } = await (await browser.context.newCDPSession(x)).send("Accessibility.getFullAXTree")
    expect(nodes.map(({ name }) => name?.value)).toEqual(
      expect.arrayContaining(["Words that raised the score", "Süzgeç", "Yanlış"]),
    )
    const readable = await x.evaluate(() => {
      const roots = [...document.querySelectorAll("*")].flatMap(({ shadowRoot }) => shadowRoot ?? [])
      return document.documentElement.getHTML({ shadowRoots: roots })
    })
    expect(readable).toContain("Words that raised the score")
    expect(readable).not.toMatch(/Süzgeç|checks\.|SANDIK|Kurulu ara|Taken/)
    expect(await x.evaluate(() => indexedDB.databases())).toEqual([])
  })

  test("labelling mode hides the scores until it is turned off", async () => {
    await desk.evaluate(() => chrome.storage.local.set({ labelling: true }))
    await expectRows(desk, [])
    await desk.getByRole("button", { name: "Turn labelling mode off" }).press("Enter")
    await expectRows(desk, ["ballots"])
  })

  test("one button wipes the history, and the shortlist stays", async () => {
    await show(desk, "History and settings")
    await desk.getByRole("button", { name: "Wipe the history" }).press("Enter")
    await desk.getByText("History wiped").waitFor()
    // An open tab's posts are matched again when the archives change, and must not return with that.
    await importFile(desk, "more.csv", `${ARCHIVE.split("\n")[0]}\nk9;${POSTS.arrests};;;;https://checks.example/k9`)
    await x.getByText("translation · similar claim").waitFor()
    await append(x, post("jobs"))
    await desk.reload()
    await expect.poll(async () => (await rowTexts(desk)).toSorted()).toEqual([POSTS.jobs, POSTS.ballots])
    expect(browser.errors).toEqual([])
  })
})

test("a selection on any page has its sentences ranked, and one can be shortlisted", async () => {
  const selectionText = `HOST: Good evening to you all. ARDEN: Thank you so much. ${POSTS.budget}`
  const click = { menuItemId: "rank-selection", selectionText, pageUrl: "https://paper.example/debate" }
  await desk.close()
  const [opened] = await Promise.all([
    browser.context.waitForEvent("page"),
    browser.context.serviceWorkers()[0].evaluate((click) => chrome.contextMenus.onClicked.dispatch(click), click),
  ])
  await expectText(opened.locator(".story").first(), /ARDEN[^]*Similar to[^]*health budget/)
  for (const key of ["j", "s"]) await opened.keyboard.press(key)
  await show(opened, "Shortlist")
  await expectRows(opened, ["ballots", "budget"])
})

test("the popup opens the desk as a side panel", async () => {
  await (await browser.openPopup()).getByRole("button", { name: "Open the desk" }).click()
  await expect
    .poll(() => browser.welcome.evaluate(() => chrome.runtime.getContexts({ contextTypes: ["SIDE_PANEL"] })))
    .toHaveLength(1)
})
