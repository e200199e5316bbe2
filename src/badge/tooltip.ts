const MARGIN = 8
/** Time for the pointer to cross from the badge to its tooltip. */
const LINGER_MS = 150

function position(tooltip: HTMLElement, button: HTMLElement): void {
  const anchor = button.getBoundingClientRect()
  const { width, height } = tooltip.getBoundingClientRect()
  const centred = anchor.left + anchor.width / 2 - width / 2
  const fitsBelow = anchor.bottom + MARGIN + height <= innerHeight
  tooltip.style.left = `${Math.max(MARGIN, Math.min(centred, document.documentElement.clientWidth - width - MARGIN))}px`
  tooltip.style.top = `${fitsBelow ? anchor.bottom + MARGIN : Math.max(MARGIN, anchor.top - MARGIN - height)}px`
}

/**
 * Shows the tooltip on hover, focus or tap, and has `complete` add its slow part the first time.
 * A popover escapes the post's clipping and transforms.
 */
export function attachTooltip(
  frame: HTMLElement,
  button: HTMLElement,
  tooltip: HTMLElement,
  complete: () => Promise<void>,
): void {
  let leaving: ReturnType<typeof setTimeout> | undefined
  let completing: Promise<void> | undefined
  const hide = (): void => tooltip.hidePopover()
  const show = (): void => {
    clearTimeout(leaving)
    tooltip.showPopover()
    position(tooltip, button)
    completing ??= complete().then(() => position(tooltip, button))
    addEventListener("scroll", hide, { capture: true, passive: true, once: true })
  }

  frame.addEventListener("pointerenter", show)
  frame.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") leaving = setTimeout(hide, LINGER_MS)
  })
  button.addEventListener("focus", show)
  button.addEventListener("click", show)
  frame.addEventListener("focusout", ({ relatedTarget }) => {
    if (!frame.contains(relatedTarget as Node | null)) hide()
  })
}
