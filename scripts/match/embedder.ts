import QuickLRU from "quick-lru"

import type { Embed } from "../../src/core/matching/matcher"
import { SHIPPED_PACK } from "../paths"
import { ScorerPool } from "../score/scorer-pool"

const CACHED_TEXTS = 30_000

/** Embeds on several cores, the first of which starts loading at once. The matcher's weights are the shipped pack's. */
export function startEmbedder(threads: number): { embed: Embed; stop: () => void } {
  const cache = new QuickLRU<string, Promise<Float32Array>>({ maxSize: CACHED_TEXTS })
  const pool = new ScorerPool("embedding", { pack: SHIPPED_PACK, threads })
  return {
    embed(text) {
      const embedding = cache.get(text) ?? pool.ask({ text })
      cache.set(text, embedding)
      return embedding
    },
    stop: () => pool.stop(),
  }
}
