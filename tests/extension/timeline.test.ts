import { afterAll, afterEach, describe, expect, test } from "vitest"

import { append, expectHosts, hostsOn, launch } from "../support/browser"
import { jsonLines, kalbur } from "../support/command"
import { CHATTER, CLAIMS, GERMAN_CLAIM } from "../support/texts"
import { classicPost, CLIENTS, xPage } from "../support/x-markup"

const browser = await launch()
afterEach(async () => {
  expect([...browser.refused, ...browser.errors]).toEqual([])
  await browser.reset()
})
afterAll(() => browser.context.close())

const BADGE = "Worth checking"

describe.each(Object.entries(CLIENTS))("the %s client", (_, post) => {
  test("badges the claims in three languages and nothing else", async () => {
    const page = await browser.openX(
      xPage([
        ...Object.entries(CLAIMS).map(([lang, text], at) => post({ id: `1${at}`, lang, text })),
        ...Object.entries(CHATTER).map(([lang, text], at) => post({ id: `2${at}`, lang, text })),
        post({ id: "30", text: CLAIMS.en, ad: true }),
        post({ id: "31", text: GERMAN_CLAIM, lang: "de" }),
        post({ id: "32", text: "😂😂", lang: "qme" }),
        post({ id: "33" }),
        post({ id: "34", text: CHATTER.en, quote: { id: "35", handle: "mill_pond", text: CLAIMS.en, lang: "en" } }),
        post({ id: "10", text: CLAIMS.tr, lang: "tr", repostedBy: "mill_pond" }),
      ]),
    )
    const quiet = ["20", "21", "22", "31", "32", "33", "34"].map((id) => [id, null])
    await expectHosts(page, [["10", BADGE], ["11", BADGE], ["12", BADGE], ...quiet, ["10", BADGE]])
  })

  test("scores again after Show more", async () => {
    const page = await browser.openX(
      xPage([
        post({ id: "1", text: "Some news for you all today", truncated: true }),
        post({ id: "2", text: CLAIMS.en, truncated: true }),
      ]),
    )
    await expectHosts(page, [
      ["1", null],
      ["2", `${BADGE} · excerpt`],
    ])
    await page.getByText("Some news").evaluate((span, rest) => span.firstChild.appendData(rest), `. ${CLAIMS.en}`)
    await page.getByText("Show more").evaluateAll((buttons) => buttons.forEach((button) => button.remove()))
    await expectHosts(page, [
      ["1", BADGE],
      ["2", BADGE],
    ])
  })

  test("says when it scored a translation, and stops when the original is shown", async () => {
    const page = await browser.openX(xPage([post({ id: "1", text: CLAIMS.en, lang: "de", translated: true })]))
    await expectHosts(page, [["1", `${BADGE} · translation`]])
    await page.getByText(CLAIMS.en).evaluate((span, original) => (span.textContent = original), GERMAN_CLAIM)
    await expectHosts(page, [["1", null]])
  })

  test("a row reused for another post, or an edit, loses the old badge before the next paint", async () => {
    const page = await browser.openX(xPage([post({ id: "111", text: CLAIMS.en })]))
    await expectHosts(page, [["111", BADGE]])
    const staleHosts = await page.getByText(CLAIMS.en).evaluate(async (span, text) => {
      for (const name of ["href", "data-href"]) {
        document
          .querySelectorAll(`[${name}*="111"]`)
          .forEach((link) => link.setAttribute(name, link.getAttribute(name).replace("111", "222")))
      }
      span.firstChild.data = text
      await new Promise(requestAnimationFrame)
      return document.querySelectorAll('[data-kalbur-post="111"], [data-kalbur-flagged]').length
    }, CHATTER.en)
    expect(staleHosts).toBe(0)
    await expectHosts(page, [["222", null]])
  })

  test("a late result does not land on the post that took its row", async () => {
    const page = await browser.openX(xPage([]))
    await page.evaluate(
      async ([markup, text]) => {
        document.querySelector("main").innerHTML = markup
        await Promise.resolve()
        document.querySelector("[lang] > span").textContent = text
      },
      [post({ id: "1", text: `${CLAIMS.en} ${post.name}` }), CHATTER.en],
    )
    await append(page, post({ id: "2", text: `${CLAIMS.en} Late ${post.name}` }))
    await expectHosts(page, [
      ["1", null],
      ["2", BADGE],
    ])
  })

  test("rows that return, are copied or lose their host have exactly one, at once", async () => {
    const row = post({ id: "1", text: CLAIMS.en })
    const page = await browser.openX(xPage([row]))
    await expectHosts(page, [["1", BADGE]])
    const counts = await page.evaluate(async (row) => {
      const main = document.querySelector("main")
      const changes = [
        () => (main.innerHTML = row),
        () => main.replaceChildren(main.firstChild.cloneNode(true)),
        () => document.querySelector("[data-kalbur-post]").remove(),
      ]
      const counts = []
      for (const change of changes) {
        change()
        await new Promise(requestAnimationFrame)
        counts.push(document.querySelectorAll("[data-kalbur-post]").length)
      }
      return counts
    }, row)
    expect(counts).toEqual([1, 1, 1])
    expect(await hostsOn(page)).toEqual([["1", BADGE]])
  })

  test("follows navigation without a page load, into messages and out", async () => {
    const page = await browser.openX(xPage([post({ id: "1", text: CLAIMS.en })]))
    await expectHosts(page, [["1", BADGE]])
    const go = (path, markup) =>
      page.evaluate(
        ([path, markup]) => {
          history.pushState(null, "", path)
          document.querySelector("main").innerHTML = markup
        },
        [path, markup],
      )
    // This text is in the page's cache, so a host would be there at once.
    await go("/i/chat/1-2", post({ id: "2", text: CLAIMS.en }))
    expect(await hostsOn(page)).toEqual([])
    await go("/search?q=su", post({ id: "3", text: CLAIMS.tr, lang: "tr" }))
    await expectHosts(page, [["3", BADGE]])
  })
})

test.each(["twitter.com", "mobile.x.com"])("runs on %s", async (host) => {
  await expectHosts(await browser.openX(xPage([classicPost({ id: "1", text: CLAIMS.en })]), `https://${host}/home`), [
    ["1", BADGE],
  ])
})

test("the extension and kalbur score --exact give the same scores", async () => {
  const inputs = [...Object.entries(CLAIMS), ...Object.entries(CHATTER)].map(([lang, text]) => ({ lang, text }))
  const inBrowser = await browser.welcome.evaluate(async (inputs) => {
    await chrome.runtime.sendMessage({ name: "openHost" })
    const port = chrome.runtime.connect({ name: "scoring" })
    const scores = []
    for (const [id, input] of inputs.entries()) {
      port.postMessage({ type: "score", id, input, visible: true })
      scores.push(
        await new Promise((resolve) => port.onMessage.addListener(({ assessment }) => resolve(assessment.score))),
      )
    }
    return scores
  }, inputs)
  expect(kalbur(["score", "--exact"], jsonLines(inputs)).rows.map(({ score }) => score)).toEqual(
    inBrowser.map((score) => expect.closeTo(score, 5)),
  )
})
