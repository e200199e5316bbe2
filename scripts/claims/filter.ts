import type { Claim } from "../../src/core/claims/claim"
import { isAboutMedia } from "../../src/core/claims/media"
import { cleanText } from "../../src/core/text/clean"
import { foldedWords } from "../../src/core/text/near-duplicates"

export interface FilterOptions {
  lang?: string[]
  publisher?: string[]
  since?: string
  until?: string
  media: boolean
}

const spaced = (text: string): string => ` ${foldedWords(text).join(" ")} `

/** By whole words of its name or host. "Doğruluk Payı" also finds dogrulukpayi.com. */
function isFrom({ publisher = "", url }: Claim, wanted: string): boolean {
  const own = spaced(publisher) + spaced(url ? new URL(url).hostname : "")
  const name = spaced(wanted.replace(/^(https?:\/\/)?(www\.)?/i, ""))
  return own.includes(name) || own.includes(` ${name.replaceAll(" ", "")} `)
}

/** Gives the reason to drop a claim, if there is one. Filtering by language also fills in the claim's own. */
export async function claimFilter(options: FilterOptions): Promise<(claim: Claim) => string | undefined> {
  const { lang, publisher, since = "0", until = "9", media } = options
  if (since > until) throw new Error("--since is later than --until")
  // The detector takes a while to load.
  const detector = lang && (await import("../../src/core/text/identify-language"))
  return (claim) => {
    if (publisher && !publisher.some((name) => isFrom(claim, name))) return "from other publishers"
    if (!claim.date && (options.since || options.until)) return "with no date"
    if (claim.date && (claim.date < since || claim.date > until)) return "from other dates"
    if (!media && isAboutMedia(claim)) return "about photos or videos"
    if (!detector) return undefined
    claim.lang = detector.identifyLanguage(cleanText(`${claim.text} ${claim.title ?? ""}`), claim.lang) ?? undefined
    return lang.includes(claim.lang ?? "") ? undefined : "in other languages"
  }
}
