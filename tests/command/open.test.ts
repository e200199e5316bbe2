import { spawn } from "node:child_process"
import { once } from "node:events"
import { chmodSync, readFileSync } from "node:fs"

import { chromium } from "playwright-core"
import { expect, test } from "vitest"

import { findBrowser, isBrandedChrome } from "../../scripts/open/find-browser"
import { COMMAND } from "../../scripts/paths"
import { kalbur, scratchFolder } from "../support/command"

const scratch = scratchFolder()

test.skipIf(isBrandedChrome(findBrowser()))(
  "kalbur open shows the welcome page, at the first start and the next",
  async () => {
    for (const start of ["first", "next"]) {
      const offline = [
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--disable-background-networking",
        "--disable-component-update",
      ]
      const child = spawn(process.execPath, [
        COMMAND,
        "open",
        "--profile",
        scratch.path("profile"),
        "--",
        "--headless",
        "--remote-debugging-port=0",
        ...offline,
      ])
      let log = ""
      child.stderr.on("data", (chunk) => (log += chunk))
      await expect.poll(() => log).toMatch(/ws:\/\/\S+\s/)
      const browser = await chromium.connectOverCDP(/ws:\/\/\S+/.exec(log)[0])
      try {
        const welcome = () =>
          browser
            .contexts()[0]
            .pages()
            .find((page) => page.url().endsWith("/tabs/welcome.html"))
        await expect.poll(welcome, { message: start }).toBeDefined()
        await expect.poll(() => welcome().locator("[data-kalbur-flagged]").count()).toBe(3)
      } finally {
        const exited = once(child, "exit")
        await (await browser.newBrowserCDPSession()).send("Browser.close")
        await exited
      }
    }
  },
)

test("says what to do when there is no browser", () => {
  const { status, stderr } = kalbur(["open"], "", { KALBUR_BROWSER: scratch.path("nothing") })
  expect([status, stderr]).toEqual([1, expect.stringMatching(/KALBUR_BROWSER is .*nothing.*no program/)])
})

test.skipIf(process.platform === "win32")("tells users of branded Chrome how to load the extension", () => {
  const chrome = scratch.write("chrome", `#!/bin/sh\necho "$@" > "$0.arguments"\necho "Google Chrome 156.0"\n`)
  chmodSync(chrome, 0o755)
  expect(kalbur(["open"], "", { KALBUR_BROWSER: chrome, DISPLAY: ":0" }).stderr).toMatch(
    /ignores --load-extension.*Load unpacked/,
  )
  expect(readFileSync(`${chrome}.arguments`, "utf8")).toContain("--user-data-dir=")
})
