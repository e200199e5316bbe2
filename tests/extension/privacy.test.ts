import { readFileSync } from "node:fs"
import { createServer } from "node:http"
import { once } from "node:events"
import { join } from "node:path"

import { expect, test } from "vitest"

import { EXTENSION } from "../../scripts/paths"
import { alteredExtension } from "../support/altered-extension"
import { expectHosts, launch } from "../support/browser"
import { scratchFolder } from "../support/command"
import { openDesk } from "../support/desk"
import { CLAIMS } from "../support/texts"
import { classicPost, newPost, xPage } from "../support/x-markup"

const scratch = scratchFolder()

/**
 * Uses the extension from install to badge, and returns the requests that it or the page made. Playwright's
 * routing does not see the offscreen document and its worker, so this also reads the browser's own network log.
 */
async function requestsWhileInUse(folder) {
  const log = scratch.path("network.json")
  const browser = await launch({ folder, args: [`--log-net-log=${log}`] })
  try {
    const page = await browser.openX(
      xPage([
        classicPost({ id: "1", text: CLAIMS.tr, lang: "tr" }),
        newPost({ id: "2", text: CLAIMS.en, translated: true }),
      ]),
    )
    await expectHosts(page, [
      ["1", "Worth checking"],
      ["2", "Worth checking · translation"],
    ])
    await (await browser.openPopup()).getByText("Running").waitFor()
    await (await openDesk(browser)).getByText("2 claims").waitFor()
    // Content scripts can read this storage.
    expect(await browser.welcome.evaluate(() => chrome.storage.local.get())).toEqual({})
  } finally {
    await browser.context.close()
  }
  const { events } = JSON.parse(readFileSync(log, "utf8"))
  const logged = events.filter(({ params }) => /^(chrome-extension:|https:\/\/x\.com)/.test(params?.initiator ?? ""))
  return [...new Set([...browser.refused, ...logged.map(({ params }) => params.url)])]
}

test("the extension makes no request", async () => {
  expect(await requestsWhileInUse(EXTENSION)).toEqual([])
})

test("a request from the worker would be noticed", async () => {
  const server = createServer((_, response) => response.end()).listen(0, "127.0.0.1")
  await once(server, "listening")
  const address = `http://127.0.0.1:${server.address().port}/leak`
  const folder = alteredExtension(scratch.path("leaky"), {
    "inference/worker.js": (source) => `await fetch("${address}").catch(() => {});${source}`,
  })
  expect(await requestsWhileInUse(folder).finally(() => server.close())).toEqual([address])
})

test("the manifest asks for X alone, and exposes nothing to web pages", () => {
  const manifest = JSON.parse(readFileSync(join(EXTENSION, "manifest.json"), "utf8"))
  expect(manifest.permissions.toSorted()).toEqual([
    "alarms",
    "contextMenus",
    "offscreen",
    "sidePanel",
    "storage",
    "unlimitedStorage",
  ])
  expect(manifest.host_permissions).toEqual(manifest.content_scripts[0].matches)
  for (const host of manifest.host_permissions) expect(host).toMatch(/^https:\/\/(mobile\.)?(x|twitter)\.com\/\*$/)
  expect(manifest.content_security_policy.extension_pages).toContain("default-src 'self';")
  expect([manifest.web_accessible_resources, manifest.externally_connectable]).toEqual([undefined, undefined])
})
