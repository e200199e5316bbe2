/** Two texts are twins when this share of the shorter one's word pairs is in the other. */
const TWIN_OVERLAP = 0.5
/** Texts with fewer word pairs are measured against the longer text, so "thank you" is no twin of all thanks. */
const FEWEST_PAIRS_TO_CONTAIN = 6

/** Words without case, accents, Turkish dots or Arabic letter variants. */
export function foldedWords(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .replace(/[\p{M}']/gu, "")
    .toLowerCase()
    .replaceAll("ı", "i")
    .replaceAll("ى", "ي")
    .replaceAll("ة", "ه")
  return folded.match(/[\p{L}\p{N}]+/gu) ?? []
}

function wordPairs(text: string): Set<string> {
  const words = foldedWords(text)
  return new Set(words.length < 2 ? words : words.slice(1).map((word, at) => `${words[at]} ${word}`))
}

/** Tells whether a text repeats, extends or lightly edits any of a fixed set of texts. */
export class TwinIndex {
  private readonly holders = new Map<string, { size: number }[]>()

  constructor(texts: Iterable<string>) {
    for (const text of texts) {
      const pairs = wordPairs(text)
      const entry = { size: pairs.size }
      for (const pair of pairs) {
        const holders = this.holders.get(pair)
        if (holders) holders.push(entry)
        else this.holders.set(pair, [entry])
      }
    }
  }

  hasTwin(text: string): boolean {
    const pairs = wordPairs(text)
    const shared = new Map<object, number>()
    for (const pair of pairs) {
      for (const entry of this.holders.get(pair) ?? []) {
        const count = (shared.get(entry) ?? 0) + 1
        const shorter = Math.min(pairs.size, entry.size)
        const basis = shorter >= FEWEST_PAIRS_TO_CONTAIN ? shorter : Math.max(pairs.size, entry.size)
        if (count >= TWIN_OVERLAP * basis) return true
        shared.set(entry, count)
      }
    }
    return false
  }
}
