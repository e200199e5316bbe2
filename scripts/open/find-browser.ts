import { execFileSync } from "node:child_process"

import which from "which"

/** Chromium comes first, because it accepts --load-extension. */
const CANDIDATES = [
  "chromium",
  "chromium-browser",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
]

export function findBrowser(): string {
  const setting = process.env.KALBUR_BROWSER
  for (const candidate of setting ? [setting] : CANDIDATES) {
    const path = which.sync(candidate, { nothrow: true })
    if (path) return path
  }
  throw new Error(
    setting
      ? `KALBUR_BROWSER is "${setting}", but no program is there`
      : "found no Chromium or Chrome on PATH: install Chromium (on Debian, apt install chromium), or set KALBUR_BROWSER to a browser's path",
  )
}

/** Branded Chrome has ignored --load-extension since version 137. Chrome for Testing still honours it. */
export function isBrandedChrome(browser: string): boolean {
  // On Windows, --version opens a window and prints nothing.
  if (process.platform === "win32") return /\\Google\\Chrome\\/i.test(browser)
  return /^Google Chrome (?!for Testing)/.test(
    execFileSync(browser, ["--version"], { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }),
  )
}
