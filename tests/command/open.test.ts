import { spawn } from "node:child_process"
import { once } from "node:events"
import { chmodSync, readFileSync } from "node:fs"

import { expect, test } from "vitest"

import { findBrowser, isBrandedChrome } from "../../scripts/open/find-browser"
import { COMMAND } from "../../scripts/paths"
import { kalbur, scratchFolder } from "../support/command"

const scratch = scratchFolder()

const OFFLINE = [
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--disable-background-networking",
  "--disable-component-update",
]
const hasProcessGroups = process.platform !== "win32"

test.runIf(hasProcessGroups && !isBrandedChrome(findBrowser()))(
  "kalbur open shows the welcome page, at the first start and the next",
  async () => {
    const command = [
      COMMAND,
      "open",
      "--profile",
      scratch.path("profile"),
      "--",
      "--headless",
      "--remote-debugging-port=0",
      ...OFFLINE,
    ]
    for (const start of ["first", "next"]) {
      const child = spawn(process.execPath, command, { detached: true })
      let log = ""
      child.stderr.on("data", (chunk) => (log += chunk))
      try {
        await expect.poll(() => log).toMatch(/ws:\/\/\S+\s/)
        const targets = `http://${new URL(/ws:\/\/\S+/.exec(log)[0]).host}/json/list`
        const addresses = async () => (await (await fetch(targets)).json()).map(({ url }) => url)
        // The host opens only once the welcome page has asked for scores.
        const opened = ["welcome", "host"].map((page) => expect.stringContaining(`/tabs/${page}.html`))
        await expect.poll(addresses, { message: start }).toEqual(expect.arrayContaining(opened))
      } finally {
        process.kill(-child.pid)
        await once(child, "close")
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
