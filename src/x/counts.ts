import { toWesternDigits } from "../core/text/clean"
import type { Counts } from "./post"

export type CountedControls = Record<keyof Counts, Element | null | undefined>

function integersIn(element: Element): number[] {
  const label = toWesternDigits(element.getAttribute("aria-label") ?? "")
  return (label.match(/\d+(?:[,.\u066C\u00A0]\d{3}(?!\d))*/g) ?? []).map((digits) => Number(digits.replace(/\D/g, "")))
}

function figureOn(control: Element | null | undefined): number | null {
  return control ? (integersIn(control)[0] ?? null) : null
}

/** A label with no figure means zero, unless the control shows one: Arabic can spell 1 and 2 as words. */
function countOn(control: Element | null | undefined): number | null {
  if (!control) return null
  const labelled = figureOn(control)
  if (labelled !== null) return labelled
  const shown = toWesternDigits(control.textContent).trim()
  return /^\d*$/.test(shown) ? Number(shown) : null
}

/**
 * Reads exact counts in any interface language, without reading a word. Each button's label has its
 * own figure. The bar's label lists all figures but zeros, so those left over are bookmarks, then views.
 */
export function readCounts(bar: Element | undefined, controls: CountedControls): Counts {
  const counts: Counts = {
    replies: countOn(controls.replies),
    reposts: countOn(controls.reposts),
    likes: countOn(controls.likes),
    // In a timeline the bookmark button's label has no figure even when there are bookmarks.
    bookmarks: figureOn(controls.bookmarks),
    views: figureOn(controls.views),
  }
  if (!bar?.hasAttribute("aria-label")) return counts

  const leftOver = integersIn(bar)
  const barListsViews = counts.views === null || leftOver.includes(counts.views)
  for (const count of Object.values(counts)) {
    if (count && leftOver.includes(count)) leftOver.splice(leftOver.indexOf(count), 1)
  }
  counts.views ??= leftOver.pop() ?? null
  counts.bookmarks ??= leftOver.pop() ?? (barListsViews ? 0 : null)
  return counts
}
