// Corpora store these keys, so nothing here may change, even if the words that are searched do.
const LINKS_AND_MENTIONS = /^RT (?=@)|https?:\/\/\S*|\B@\w+:?/g

/**
 * A 53-bit hash, never 0.
 * Two multiplicative lanes, mixed at the end as in MurmurHash3.
 */
export function hashOf(text: string): number {
  let high = 0x9e3779b9
  let low = 0x7f4a7c15
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at)
    high = Math.imul(high ^ unit, 0xcc9e2d51)
    low = Math.imul(low ^ unit, 0x1b873593)
    high ^= high >>> 15
    low ^= low >>> 13
  }
  high = Math.imul(high ^ (low >>> 16), 0x85ebca6b)
  low = Math.imul(low ^ (high >>> 13), 0xc2b2ae35)
  return (high >>> 11) * 2 ** 32 + ((low ^ (low >>> 16)) >>> 0) || 1
}

/** How copies of a text are known. X gives each share of a headline its own link, and thousands would fill a ranking. */
export const textKey = (text: string): number => hashOf(text.replace(LINKS_AND_MENTIONS, "").trim())
