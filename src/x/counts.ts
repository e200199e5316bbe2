import { toWesternDigits } from "../core/text/clean"
import type { Counts } from "./post"

export type CountedControls = Record<keyof Counts, Element | null | undefined>

function integersIn(element: Element): number[] {
  const label = toWesternDigits(element.getAttribute("aria-label") ?? "")
  return (label.match(/\d+(?:[,.\u066C\u00A0]\d{3}(?!\d))*/g) ?? []).map((digits) => Number(digits.replace(/\D/g, "")))
}

/** A label with no figure means zero, unless the control shows one: Arabic can spell 1 and 2 as words. */
function countOn(control: Element | null | undefined): number | null {
  if (!control) return null
  const [labelled] = integersIn(control)
  if (labelled !== undefined) return labelled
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
    bookmarks: null,
    views: controls.views ? (integersIn(controls.views)[0] ?? null) : null,
  }
  // In a timeline the bookmark button's label has no figure even when there are bookmarks.
  counts.bookmarks = controls.bookmarks ? (integersIn(controls.bookmarks)[0] ?? null) : null
  if (!bar?.hasAttribute("aria-label")) return counts

  const leftOver = integersIn(bar)
  const listed = (count: number | null): boolean => {
    const at = count ? leftOver.indexOf(count) : -1
    if (at >= 0) leftOver.splice(at, 1)
    return at >= 0
  }
  Object.values(counts).forEach((count) => listed(count))
  const barListsViews = counts.views === null || integersIn(bar).includes(counts.views)
  counts.views ??= leftOver.pop() ?? null
  counts.bookmarks ??= leftOver.pop() ?? (barListsViews ? 0 : null)
  return counts
}
