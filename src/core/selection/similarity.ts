import { distance } from "fastest-levenshtein"

/** From 0 to 1, for texts that `searchText` has stripped of mentions, links and all but letters and digits. */
export function similarity(a: string, b: string): number {
  const longer = Math.max(a.length, b.length)
  return longer === 0 ? 1 : (longer - distance(a, b)) / longer
}

const GRAM = 3

const GRAM_NUMBERS = 1 << 18

/**
 * A number for each run of three letters, and a new one each time that the run comes again.
 * Different runs may share a number, which lets more texts through to be compared, never fewer.
 */
function gramsOf(text: string): Set<number> {
  const grams = new Set<number>()
  for (let at = 0; at + GRAM <= text.length; at++) {
    let gram = ((text.charCodeAt(at) * 61 + text.charCodeAt(at + 1)) * 61 + text.charCodeAt(at + 2)) % GRAM_NUMBERS
    while (grams.has(gram)) gram += GRAM_NUMBERS
    grams.add(gram)
  }
  return grams
}

/**
 * Texts of which no two are as similar as the threshold. One edit spoils at most three runs of three letters,
 * so counting shared runs rules out nearly every pair, and gives the same answers as comparing them all.
 */
export class DistinctTexts {
  private readonly texts: string[] = []
  private readonly holders = new Map<number, number[]>()

  constructor(private readonly threshold: number) {}

  /** Adds the text unless it is too like one that is there. */
  admit(text: string): boolean {
    const grams = gramsOf(text)
    if (this.hasSimilar(text, grams)) return false
    for (const gram of grams) {
      const holders = this.holders.get(gram)
      if (holders) holders.push(this.texts.length)
      else this.holders.set(gram, [this.texts.length])
    }
    this.texts.push(text)
    return true
  }

  private hasSimilar(text: string, grams: Set<number>): boolean {
    const shared = new Int32Array(this.texts.length)
    for (const gram of grams) for (const at of this.holders.get(gram) ?? []) shared[at] = (shared[at] ?? 0) + 1
    return this.texts.some((other, at) => {
      const longer = Math.max(text.length, other.length)
      const mostEdits = Math.ceil((1 - this.threshold) * longer)
      const spoiled = longer - GRAM + 1 - (shared[at] ?? 0)
      const mayBeSimilar = spoiled <= GRAM * mostEdits && Math.abs(text.length - other.length) <= mostEdits
      return mayBeSimilar && similarity(text, other) >= this.threshold
    })
  }
}
