import { lot } from "../datasets/example"
import type { StudiedItem } from "../campaign/study"

const SHARES = { test: 0.2, dev: 0.1 }

/**
 * Items that share a claim or a post resemble each other, so they fall in one split together. A vote cast
 * with a score in view may echo the model, so its item's whole cluster is for training.
 */
export function splitsOf(items: StudiedItem[]): (item: StudiedItem) => "train" | "dev" | "test" {
  const parents = new Map<string, string>()
  function root(name: string): string {
    let found = name
    for (let parent = parents.get(found); parent; parent = parents.get(found)) found = parent
    if (found !== name) parents.set(name, found)
    return found
  }
  const clusterOf = ({ post }: StudiedItem): string => root(`post ${post.id}`)
  for (const item of items) {
    const [first = "", second = ""] = [
      clusterOf(item),
      item.claim ? root(`claim ${item.claim.id}`) : clusterOf(item),
    ].sort()
    if (first !== second) parents.set(second, first)
  }
  const biased = new Set(items.filter(({ scoreVisible }) => scoreVisible).map(clusterOf))
  return (item) => {
    const drawn = biased.has(clusterOf(item)) ? 1 : lot(`split ${clusterOf(item)}`)
    return drawn < SHARES.test ? "test" : drawn < SHARES.test + SHARES.dev ? "dev" : "train"
  }
}
