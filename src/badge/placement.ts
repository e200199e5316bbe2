const CLEARANCE = 10
const ARTICLE_PADDING = 16
const LINE_HEIGHT = 20
/** Above the header there are 12px of padding, and the header's letters start a little below its top. */
const TIGHT_OVERLAP = 2

type Span = [start: number, end: number]

/** The widest free stretch after the first obstacle, up to the limit. */
function widestGap(obstacles: readonly Span[], limit: number): Span {
  const sorted = [...obstacles, [limit, limit] satisfies Span].sort((a, b) => a[0] - b[0])
  let reached = sorted[0]?.[1] ?? limit
  let widest: Span = [limit, limit]
  for (const [start, end] of sorted) {
    if (start - reached > widest[1] - widest[0]) widest = [reached, start]
    reached = Math.max(reached, end)
  }
  return widest
}

/**
 * Floats the badge over empty space, so that nothing on the page moves and nothing is covered: in the
 * header between the author and the buttons or, when a long name fills that, in the padding above.
 */
export function place(frame: HTMLElement, host: Element, article: Element, header: Element): void {
  const rightToLeft = getComputedStyle(header).direction === "rtl"
  const along = ({ left, right }: DOMRect): Span => (rightToLeft ? [-right, -left] : [left, right])
  const { top } = header.getBoundingClientRect()
  const obstacles = [...header.querySelectorAll('a, button, [role="button"], img, svg, span')]
    .map((element) => element.getBoundingClientRect())
    .filter((box) => box.width > 0 && box.top < top + LINE_HEIGHT)
  const limit = Math.max(
    along(header.getBoundingClientRect())[1],
    along(article.getBoundingClientRect())[1] - ARTICLE_PADDING,
  )
  const [gapStart, gapEnd] = widestGap(obstacles.map(along), limit)

  frame.classList.remove("tight")
  const fits = frame.offsetWidth + 2 * CLEARANCE <= gapEnd - gapStart
  frame.classList.toggle("tight", !fits)

  const end = fits ? gapEnd - CLEARANCE : limit
  const origin = host.getBoundingClientRect()
  const x = (rightToLeft ? -end : end - frame.offsetWidth) - origin.left
  const y = (fits ? top : top + TIGHT_OVERLAP - frame.offsetHeight) - origin.top
  frame.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`
}
