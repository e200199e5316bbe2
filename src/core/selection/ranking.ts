export interface Hit {
  key: number
  score: number
}

export type Search = (depth: number) => Promise<Hit[]>

/** OpenSearch's own limit. */
export const DEEPEST_SEARCH = 10_000
const DEEPENING = 8
/** Past this many equal scores, the engine's own order decides between them. */
const LARGEST_TIE = 500
/** An engine may add up a score's terms in any order, which moves its last digits. */
const TIE = 1e-6

function tiedGroups(hits: Hit[]): Hit[][] {
  const groups: Hit[][] = []
  for (const hit of hits.toSorted((a, b) => b.score - a.score)) {
    const group = groups.at(-1)
    if (group?.[0] && hit.score >= group[0].score * (1 - TIE)) group.push(hit)
    else groups.push([hit])
  }
  return groups
}

/**
 * A ranking, best first, in groups of equal score, searched deeper only when it is read further.
 * Groups come whole, so that the order of indexing cannot decide which post is selected.
 */
export async function* ranking(search: Search, firstDepth: number, first?: Hit[]): AsyncGenerator<Hit[]> {
  const seen = new Set<number>()
  for (let depth = firstDepth; ; depth = Math.min(depth * DEEPENING, DEEPEST_SEARCH)) {
    const hits = (depth === firstDepth && first) || (await search(depth))
    const isAll = hits.length < depth || depth === DEEPEST_SEARCH
    const groups = tiedGroups(hits.filter(({ key }) => !seen.has(key)))
    if (!isAll && (groups.at(-1)?.length ?? 0) < LARGEST_TIE) groups.pop()
    for (const group of groups) {
      for (const { key } of group) seen.add(key)
      yield group
    }
    if (isAll) return
  }
}
