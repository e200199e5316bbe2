import { randomUUID } from "node:crypto"
import { writeFileSync } from "node:fs"
import { join } from "node:path"

import type { Page } from "playwright-core"

import { exchangeLines } from "../../../src/core/campaign/exchange-files"
import { quantile } from "../../../src/core/metrics/probability"
import { launchWithExtension } from "../../open/automated-browser"
import { EXTENSION } from "../../paths"
import { millisecondsFor } from "../figures"
import { judgmentNumbered, subjectNumbered } from "./invented-work"

const LABELS = 50_000
const TASKS = 60

/** Runs in the page: from the last answer's key until the frame that shows the next item. */
const TIME_NEXT_ITEM = `new Promise((resolve) => {
  const shown = () => document.querySelector('[aria-label="Post"] .user-text')?.textContent
  const [before, start] = [shown(), performance.now()]
  dispatchEvent(new KeyboardEvent("keydown", { code: "Digit4" }))
  const look = () => (shown() === before ? requestAnimationFrame(look) : resolve(performance.now() - start))
  look()
})`

async function nextItemMilliseconds(page: Page, assignment: string): Promise<number[]> {
  await page.getByRole("link", { name: "Team", exact: true }).click()
  await page.locator("input[type=file]").setInputFiles(assignment)
  await page.getByRole("button", { name: "Agree and join" }).click()
  await page.getByRole("button", { name: "Start labelling" }).click()
  const times: number[] = []
  while (times.length < TASKS) {
    await page.waitForTimeout(300)
    await page.keyboard.press("1")
    await page.waitForTimeout(200)
    times.push(await page.evaluate<number>(TIME_NEXT_ITEM))
  }
  return times
}

/** My labels and the queue, in a profile that already holds 50,000 labels. */
export async function measureLabelling(folder: string): Promise<object> {
  const annotator = { id: randomUUID(), alias: "bench" }
  const [backup, assignment] = [join(folder, "backup.jsonl"), join(folder, "assignment.jsonl")]
  const labels = Array.from({ length: LABELS }, (_, at) => ({ change: judgmentNumbered(at, subjectNumbered(at)) }))
  writeFileSync(backup, exchangeLines("backup", { annotator, rows: labels }).join(""))
  const briefing = { name: "Benchmark", terms: "", guidelines: null }
  const rows = Array.from({ length: TASKS }, (_, at) => subjectNumbered(LABELS + at))
  writeFileSync(assignment, exchangeLines("assignment", { annotator, briefing, erasures: [], rows }).join(""))

  const { context, url } = await launchWithExtension(EXTENSION)
  try {
    context.setDefaultTimeout(300_000)
    const page = await context.newPage()
    const shows = (selector: string, text: string): Promise<unknown> =>
      page.waitForFunction((wanted) => document.querySelector(wanted.selector)?.textContent?.endsWith(wanted.text), {
        selector,
        text,
      })
    await page.goto(url("tabs/labels.html#labels"))
    const importMs = await millisecondsFor(async () => {
      await page.locator("input[type=file]").setInputFiles(backup)
      await shows(".receipt li", LABELS.toLocaleString("en"))
    })
    await page.bringToFront()
    const openMs = await millisecondsFor(() =>
      page.reload().then(() => shows(".label-row .user-text", ` ${LABELS - 1}`)),
    )
    const search = (number: number): Promise<number> =>
      millisecondsFor(async () => {
        await page.locator("input[type=search]").fill(subjectNumbered(number).post.id)
        await shows(".label-row .user-text", ` ${number}`)
      })
    const [firstSearchMs, laterSearchMs] = [await search(123), await search(4567)]
    const times = await nextItemMilliseconds(page, assignment)
    return {
      importMs,
      openMs,
      firstSearchMs,
      laterSearchMs,
      nextItemMedianMs: quantile(times, 0.5),
      nextItemP95Ms: quantile(times, 0.95),
    }
  } finally {
    await context.close()
  }
}
