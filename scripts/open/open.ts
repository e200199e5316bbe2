import { existsSync } from "node:fs"
import { join } from "node:path"

import { EXTENSION } from "../paths"
import { runProgram } from "../run-program"
import { findBrowser, isBrandedChrome } from "./find-browser"
import { extensionFor } from "./profile"

/** Opens the browser on a profile of its own, which keeps the user's X sign-in between runs. */
export async function open(browserArguments: string[], { profile }: { profile: string }): Promise<void> {
  if (!existsSync(join(EXTENSION, "manifest.json"))) throw new Error("the extension is not built: run npm run build")
  const browser = findBrowser()
  const extension = await extensionFor(profile)
  const loadByHand = `open chrome://extensions, turn on Developer mode, choose "Load unpacked" and pick ${extension}`
  const headless = browserArguments.some((argument) => argument.startsWith("--headless"))
  if (process.platform === "linux" && !headless && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error(`there is no display to open a browser on; in a desktop browser, ${loadByHand}`)
  }
  console.error(
    isBrandedChrome(browser)
      ? `Google Chrome ignores --load-extension. The first time, ${loadByHand}. With Chromium there is no such step.`
      : `Opening ${browser} with Kalbur. Close the browser to end.`,
  )
  await runProgram("the browser", browser, [
    `--user-data-dir=${profile}`,
    `--load-extension=${extension}`,
    "--no-first-run",
    "--no-default-browser-check",
    "--log-level=3",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ...browserArguments,
  ])
}
