import type { Claim } from "../core/claims/claim"
import type { Scored } from "../core/model/assessment"
import { formatDay, formatPercent, type Locale } from "../i18n/locale"
import { element } from "./element"
import { SIMILAR_STYLES } from "./styles"

/** A published fact-check that a post resembles. */
export interface SimilarClaim extends Pick<Claim, "text" | "publisher" | "verdict" | "date"> {
  url: string
  /** It and the post differ in a number or a negation. */
  differs: boolean
}

export function reasons({ score, claim, harm }: Scored, locale: Locale): HTMLElement[] {
  const { strings } = locale
  const figure = (kind: string, name: string, share?: number): HTMLElement[] =>
    share === undefined
      ? []
      : [element("p", { class: kind }, name, " ", element("span", {}, formatPercent(share, locale)))]
  return [
    ...figure("score", strings.badgeScore, score),
    ...figure("signal", strings.signalClaim, claim),
    ...figure("signal", strings.signalHarm, harm),
  ]
}

export function markedWords(keywords: string[], { strings }: Locale): (HTMLElement | string)[] {
  const words = keywords.flatMap((word) => [" ", element("mark", { dir: "auto" }, word)])
  return words.length > 0 ? [element("span", {}, strings.keywords), ...words] : []
}

function similarClaim({ text, url, publisher, verdict, date, differs }: SimilarClaim, locale: Locale): HTMLElement {
  const { strings } = locale
  const source = [publisher ?? new URL(url).hostname, ...(date ? [formatDay(date, locale)] : [])]
  return element(
    "li",
    {},
    element("a", { href: url, target: "_blank", rel: "noreferrer", dir: "auto" }, text),
    element("p", {}, ...source.flatMap((part) => [" · ", element("bdi", {}, part)]).slice(1)),
    verdict ? element("p", {}, `${strings.theirVerdict} `, element("q", { dir: "auto" }, verdict)) : "",
    differs ? element("p", { class: "differs" }, strings.similarDiffers) : "",
  )
}

/** In a closed shadow root, so that the page's scripts cannot read which archives the user has. */
export function similarClaims(claims: SimilarClaim[], locale: Locale): HTMLElement {
  const host = element("div", { class: "similar" })
  host
    .attachShadow({ mode: "closed" })
    .append(
      element("style", {}, SIMILAR_STYLES),
      element("b", {}, locale.strings.similarTo),
      element("ul", {}, ...claims.map((claim) => similarClaim(claim, locale))),
    )
  return host
}
