// Bundled and run in the desk's page, on the extension's own stores and messages.
import { vectorKey } from "../../../src/archive/archive-index"
import { archiveStore } from "../../../src/archive/store"
import type { Claim } from "../../../src/core/claims/claim"
import type { Story } from "../../../src/core/desk/story"
import { matchClaims } from "../../../src/desk/client"
import { putStories } from "../../../src/desk/store"
import { ScoringClient } from "../../../src/inference/scoring-client"
import type { BenchPost } from "../posts"

const [BATCH_SIZE, DIMENSIONS] = [100, 384]

export interface PostTiming {
  scoreMs: number
  matchMs: number
}

const inPage = {
  storeHistory: (stories: string): Promise<string[]> => putStories(JSON.parse(stories) as Story[]),

  /** Random vectors cost as much to search as real ones, which would take half an hour to make. */
  async storeVectors(packId: string): Promise<void> {
    const keys = (await archiveStore.blocks.toArray()).flatMap(({ claims }) =>
      claims.map((claim: Claim) => vectorKey(claim)),
    )
    const batches = Array.from({ length: Math.ceil(keys.length / BATCH_SIZE) }, () => {
      const batch = keys.splice(0, BATCH_SIZE)
      return { packId, keys: batch, vectors: crypto.getRandomValues(new Int8Array(batch.length * DIMENSIONS)) }
    })
    await archiveStore.vectors.bulkAdd(batches)
    await chrome.offscreen.closeDocument()
  },

  async firstMatchMs(text: string): Promise<number> {
    const start = performance.now()
    await matchClaims(text, { top: 3 })
    return performance.now() - start
  },

  /** As on X: a post is scored, and then matched. */
  async timePosts(posts: BenchPost[]): Promise<PostTiming[]> {
    const scoring = new ScoringClient()
    const timings: PostTiming[] = []
    for (const post of posts) {
      const start = performance.now()
      await new Promise((resolve) => scoring.request(post, true, resolve))
      const scored = performance.now()
      await matchClaims(post.text, { top: 3 })
      timings.push({ scoreMs: scored - start, matchMs: performance.now() - scored })
    }
    return timings
  },
}

export type InPage = typeof inPage
Object.assign(globalThis, { inPage })
