import type { Theme } from "../x/theme"

const SIZE = 26
/** From the post's content, so that the button lies in its padding. */
const GAP = 4
const TOP = 9

const STYLES = `
button {
  all: initial; box-sizing: border-box; display: grid; place-items: center; width: ${SIZE}px; height: ${SIZE}px;
  border: 1px solid #8fd3c9; border-radius: 50%; background: #fff; color: #075e58; cursor: pointer;
  box-shadow: 0 1px 4px rgb(0 0 0 / 0.15);
}
button[data-theme="dark"] { border-color: #1d6a61; background: #0b2f2c; color: #8be8da; }
button:hover, button:focus-visible { outline: 2px solid currentColor; outline-offset: -1px; }
button::before {
  content: ""; width: 14px; height: 14px; background: currentColor;
  clip-path: path(evenodd, "M1 1h5.5L13.5 8 8 13.5 1 6.5zM4.2 3a1.2 1.2 0 1 0 0 2.4a1.2 1.2 0 1 0 0-2.4z");
}`

/** One button for the whole page, on the edge of the post under the pointer. It moves and covers nothing. */
export class LabelButton {
  readonly host = document.createElement("kalbur-label")
  private readonly button = document.createElement("button")

  constructor(onPress: () => void) {
    const style = Object.assign(document.createElement("style"), { textContent: STYLES })
    this.host.attachShadow({ mode: "open" }).append(style, this.button)
    this.button.addEventListener("click", (event) => {
      event.stopPropagation()
      if (event.isTrusted) onPress()
    })
  }

  showOn(article: Element, label: string, theme: Theme): void {
    const { left, right, top } = article.getBoundingClientRect()
    const { direction, paddingInlineEnd } = getComputedStyle(article)
    const inset = parseFloat(paddingInlineEnd) - GAP
    const x = direction === "rtl" ? left + inset - SIZE : right - inset
    const inWindow = Math.max(0, Math.min(x, document.documentElement.clientWidth - SIZE))
    this.host.style.cssText = `position:fixed;z-index:9999;left:${inWindow}px;top:${Math.max(top + TOP, TOP)}px`
    this.button.title = this.button.ariaLabel = label
    this.button.dataset.theme = theme
    if (!this.host.isConnected) document.documentElement.append(this.host)
  }

  hide(): void {
    this.host.remove()
  }
}
