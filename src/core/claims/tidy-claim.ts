import { plainId } from "../tables/ids"
import { languageCode } from "../text/language-code"
import type { Claim } from "./claim"
import { isoDate, type DateOrder } from "./dates"

/** Teyit opens each claim with "İDDİA:" or "İDDİA / Video:", which is no part of it. */
const LABEL = /^İDDİA\s*(?:\/\s*([^:]{1,30}?))?\s*:\s*(?=\S)/

/** The address if it is an http or https one. Nothing else may become a link. */
export function webAddress(text = ""): string | undefined {
  const address = text.trim().replace(/^(?=www\.|[a-z\d.-]{1,250}\.[a-z]{2,20}\/)/i, "https://")
  return /^https?:\/\/[^\s/]/i.test(address) && URL.canParse(address) ? address : undefined
}

/** Two 32-bit multiplicative hashes. Users' judgments refer to these ids, so this must never change. */
export function madeId({ text, url, publisher }: Omit<Claim, "id">): string {
  // One page can review several claims, and several pages one claim.
  const key = `${url ?? publisher ?? ""}\n${text.normalize().replace(/\s+/g, " ")}`
  let [high, low] = [0x811c9dc5, 0x9e3779b9]
  for (let at = 0; at < key.length; at++) {
    high = Math.imul(high ^ key.charCodeAt(at), 0x01000193)
    low = Math.imul(low ^ (low >>> 15) ^ key.charCodeAt(at), 0x85ebca6b)
  }
  return `c${[high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("")}`
}

/** Undefined where there is no text. */
export function tidyClaim(raw: Partial<Claim>, order?: DateOrder): Claim | undefined {
  const spelled = raw.text?.trim()
  if (!spelled) return undefined
  const [label = "", medium] = LABEL.exec(spelled) ?? []
  const claim: Claim = { id: "", text: spelled.slice(label.length) }
  const details = {
    title: raw.title?.trim(),
    lang: languageCode(raw.lang?.trim()),
    publisher: raw.publisher?.trim(),
    verdict: raw.verdict?.trim(),
    date: raw.date && isoDate(raw.date, order),
    url: webAddress(raw.url),
    medium: raw.medium?.trim() || medium,
  }
  for (const field of Object.keys(details) as (keyof typeof details)[])
    if (details[field]) claim[field] = details[field]
  claim.id = plainId(raw.id ?? "") || madeId(claim)
  return claim
}
