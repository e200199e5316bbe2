import { cleanText } from "../text/clean"
import { differenceBetween, type Difference } from "./differences"
import type { DeskPost, Story } from "./story"

/** The copies in a story that share one wording. */
export interface Variant {
  first: DeskPost
  count: number
  reach: number
  difference: Difference
}

const TAG_OR_LINK = /^(?:[@#]|https?:)/

/** A post without the tags and links at its end, which copies vary freely. A mention before that is a name. */
export function bodyOf(text: string): string {
  const words = text.trim().split(/\s+/)
  const body = words.slice(0, words.findLastIndex((word) => !TAG_OR_LINK.test(word)) + 1 || undefined).join(" ")
  return cleanText(body.replace(/\B@(\w+)/g, (_, handle: string) => handle.replaceAll("_", "").toUpperCase()))
}

/** Those that differ from the lead in a number or a negation come first, then the most repeated. */
export function variantsOf({ lead, copies }: Story): Variant[] {
  const variants = new Map<string, Variant>()
  for (const post of copies) {
    const wording = bodyOf(post.text)
    const variant = variants.get(wording) ?? {
      first: post,
      count: 0,
      reach: 0,
      difference: differenceBetween(lead.text, post.text),
    }
    variants.set(wording, { ...variant, count: variant.count + 1, reach: variant.reach + (post.reach ?? 0) })
  }
  const differs = ({ difference }: Variant): number => Number(difference.words.length > 0)
  return [...variants.values()].sort((a, b) => differs(b) - differs(a) || b.count - a.count)
}

export const copiesDiffer = (story: Story): boolean =>
  variantsOf(story).some(({ difference }) => difference.words.length > 0)
