const MARGIN = 8
/** Time for the pointer to cross from the badge to its tooltip. */
const LINGER_MS = 150

/** Shows the tooltip on hover, focus or tap. A popover escapes the post's clipping and transforms. */
export function attachTooltip(frame: HTMLElement, button: HTMLElement, tooltip: HTMLElement): void {
  let leaving: ReturnType<typeof setTimeout> | undefined
  const hide = (): void => tooltip.hidePopover()
  const show = (): void => {
    clearTimeout(leaving)
    tooltip.showPopover()
    const anchor = button.getBoundingClientRect()
    const { width, height } = tooltip.getBoundingClientRect()
    const centred = anchor.left + anchor.width / 2 - width / 2
    const fitsBelow = anchor.bottom + MARGIN + height <= innerHeight
    tooltip.style.left = `${Math.max(MARGIN, Math.min(centred, document.documentElement.clientWidth - width - MARGIN))}px`
    tooltip.style.top = `${fitsBelow ? anchor.bottom + MARGIN : Math.max(MARGIN, anchor.top - MARGIN - height)}px`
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
