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
  private readonly holders = new Map<string, number[]>()
  private readonly sizes: number[] = []
  /** For each indexed text, how many pairs it shares with the one being asked about. */
  private readonly shared: Uint32Array

  constructor(texts: Iterable<string>) {
    for (const text of texts) {
      const pairs = wordPairs(text)
      for (const pair of pairs) {
        const holders = this.holders.get(pair)
        if (holders) holders.push(this.sizes.length)
        else this.holders.set(pair, [this.sizes.length])
      }
      this.sizes.push(pairs.size)
    }
    this.shared = new Uint32Array(this.sizes.length)
  }

  hasTwin(text: string): boolean {
    const pairs = wordPairs(text)
    const lists = [...pairs].map((pair) => this.holders.get(pair) ?? [])
    for (const holders of lists) for (const holder of holders) this.shared[holder] = 0
    for (const holders of lists) {
      for (const holder of holders) {
        const count = (this.shared[holder] = (this.shared[holder] ?? 0) + 1)
        const size = this.sizes[holder] ?? 0
        const shorter = Math.min(pairs.size, size)
        const basis = shorter >= FEWEST_PAIRS_TO_CONTAIN ? shorter : Math.max(pairs.size, size)
        if (count >= TWIN_OVERLAP * basis) return true
      }
    }
    return false
  }
}
