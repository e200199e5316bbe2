import { searchText } from "../text/search-words"
import { DistinctTexts, similarity } from "./similarity"

export interface SelectionRules {
  perClaim: number
  /** A post must be less similar than this. */
  similarity: number
  /** To what: every post selected so far, or, as in the paper, only the post ranked just above it. */
  compare: "all" | "neighbour"
}

/** Edit distance takes time by the square of the length, and long posts that differ do so early. */
const CHARACTERS_COMPARED = 2000

/** Algorithm 1 of Kartal and Kutlu's TrClaim-19, for one claim after another. */
export class Selector {
  private readonly selected: DistinctTexts

  constructor(private readonly rules: SelectionRules) {
    this.selected = new DistinctTexts(rules.similarity)
  }

  /** The posts to keep from one claim's ranking, each with its rank from 1. */
  async pick<Ranked extends { text: string }>(ranking: AsyncIterable<Ranked>): Promise<(Ranked & { rank: number })[]> {
    const picked = []
    let above: string | undefined
    let rank = 0
    for await (const post of ranking) {
      const words = searchText(post.text).slice(0, CHARACTERS_COMPARED)
      const isNew =
        this.rules.compare === "all"
          ? this.selected.admit(words)
          : above === undefined || similarity(words, above) < this.rules.similarity
      above = words
      rank++
      if (isNew && picked.push({ ...post, rank }) === this.rules.perClaim) break
    }
    return picked
  }
}
