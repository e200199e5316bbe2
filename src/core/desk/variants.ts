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

/** Those that differ from the lead in a number or a negation come first, then the most repeated. */
export function variantsOf({ lead, copies }: Story): Variant[] {
  const variants = new Map<string, Variant>()
  for (const post of copies) {
    const wording = cleanText(post.text)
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
