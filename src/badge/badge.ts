import type { Scored } from "../core/model/assessment"
import type { Locale } from "../i18n/locale"
import { askKeywords } from "../inference/ask-keywords"
import type { Theme } from "../x/theme"
import { markedWords, reasons, similarClaims, type SimilarClaim } from "./details"
import { element } from "./element"
import { place } from "./placement"
import { BADGE_STYLES } from "./styles"
import { attachTooltip } from "./tooltip"

export interface BadgeContent {
  text: string
  assessment: Scored
  similar?: SimilarClaim[]
  translated: boolean
  excerpt: boolean
  locale: Locale
  theme: Theme
}

const FLAGGED = "position:absolute;z-index:1;width:0;height:0;margin:0"
/** Most hosts stay empty, and this spares the page a layout and a paint for each. */
const UNFLAGGED = "display:none"

/** The whole post is a link, and X has single-key shortcuts. */
const EVENTS_KEPT_FROM_THE_PAGE = [
  "click",
  "auxclick",
  "mousedown",
  "mouseup",
  "pointerdown",
  "pointerup",
  "keydown",
  "keyup",
  "keypress",
]

function magnifier(): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg")
  svg.setAttribute("viewBox", "0 0 14 14")
  svg.setAttribute("aria-hidden", "true")
  svg
    .appendChild(document.createElementNS(svg.namespaceURI, "path"))
    .setAttribute("d", "M9.2 9.2A4.4 4.4 0 1 0 3 3a4.4 4.4 0 0 0 6.2 6.2L13 13")
  return svg
}

function badgeFrame(content: BadgeContent): HTMLElement {
  const { text, assessment, similar = [], translated, excerpt, locale, theme } = content
  const { strings } = locale
  const caveats = [
    ...(translated ? [{ label: strings.badgeTranslated, note: strings.noteTranslated }] : []),
    ...(excerpt ? [{ label: strings.badgeExcerpt, note: strings.noteExcerpt }] : []),
  ]
  const button = element(
    "button",
    { type: "button", "aria-describedby": "details" },
    magnifier(),
    strings.badge,
    ...caveats.map(({ label }) => element("small", {}, ` · ${label}`)),
    ...(similar.length > 0 ? [element("small", {}, ` · ${strings.badgeSimilar}`)] : []),
  )
  const words = element("p", { class: "words" })
  const tooltip = element(
    "div",
    { id: "details", role: "tooltip", popover: "auto" },
    element("p", {}, strings.badgeMeaning),
    ...reasons(assessment, locale),
    words,
    ...(similar.length > 0 ? [similarClaims(similar, locale)] : []),
    ...[...caveats.map(({ note }) => note), strings.noteMedia].map((note) => element("p", { class: "note" }, note)),
  )
  const frame = element(
    "div",
    { class: "frame", lang: locale.lang, dir: locale.dir, "data-theme": theme },
    button,
    tooltip,
  )
  for (const type of EVENTS_KEPT_FROM_THE_PAGE) frame.addEventListener(type, (event) => event.stopPropagation())
  attachTooltip(frame, button, tooltip, async () =>
    words.replaceChildren(...markedWords(await askKeywords({ text, lang: assessment.lang }), locale)),
  )
  return frame
}

/** Kalbur's one element in a post. It takes no space, and is empty unless the post is flagged. */
export class Badge {
  readonly host = document.createElement("kalbur-badge")
  private placing: ResizeObserver | null = null
  private frame: HTMLElement | null = null
  private shown = "null"

  constructor(
    private readonly article: Element,
    private readonly findHeader: (article: Element) => Element | null,
    postId: string,
  ) {
    this.host.dataset.kalburPost = postId
    this.host.style.cssText = UNFLAGGED
  }

  /** Safe to repeat: it puts the host back if the page has discarded it, and finds the badge's place anew. */
  draw(content: BadgeContent | null): void {
    if (this.host.parentNode !== this.article) this.article.append(this.host)
    const shown = JSON.stringify(content && { ...content, locale: content.locale.lang })
    if (shown !== this.shown) {
      this.shown = shown
      this.frame = content && badgeFrame(content)
      this.host.style.cssText = content ? FLAGGED : UNFLAGGED
      this.host.toggleAttribute("data-kalbur-flagged", content !== null)
      const root = this.host.shadowRoot ?? this.host.attachShadow({ mode: "open" })
      root.replaceChildren(...(this.frame ? [element("style", {}, BADGE_STYLES), this.frame] : []))
    }

    this.placing?.disconnect()
    if (!this.frame) return
    const { host, article } = this
    // An observer runs between layout and paint, so the badge is never seen out of place.
    this.placing ??= new ResizeObserver(() => {
      if (this.frame) place(this.frame, host, article, this.findHeader(article) ?? article)
    })
    this.placing.observe(article)
  }

  remove(): void {
    this.placing?.disconnect()
    this.host.remove()
  }
}
