import { normalisedArabic } from "../text/clean"

export const GRAM_BUCKETS = 2 ** 18
const [SHORTEST, LONGEST] = [2, 5]
const FNV = { start: 0x811c9dc5, prime: 0x01000193 }

/**
 * A word's runs of two to five characters, its edges counting as spaces, each hashed to a bucket.
 * Stored packs and models depend on these numbers.
 */
export function characterGrams(word: string): number[] {
  const padded = ` ${normalisedArabic(word.replace(/[İı]/g, "i").toLowerCase())} `
  const grams: number[] = []
  for (let start = 0; start < padded.length; start++) {
    let hash = FNV.start
    for (let size = 1; size <= LONGEST && start + size <= padded.length; size++) {
      hash = Math.imul(hash ^ padded.charCodeAt(start + size - 1), FNV.prime)
      if (size >= SHORTEST) grams.push(((hash >>> 18) ^ hash) & (GRAM_BUCKETS - 1))
    }
  }
  return grams
}

export function textGrams(cleanedText: string): number[] {
  return cleanedText.split(" ").flatMap(characterGrams)
}
