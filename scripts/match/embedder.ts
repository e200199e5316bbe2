import { PassThrough } from "node:stream"

import QuickLRU from "quick-lru"

import type { Embed } from "../../src/core/matching/matcher"
import { SHIPPED_PACK } from "../paths"
import { embedAll } from "../score/scorer-pool"

interface Request {
  text: string
  resolve(embedding: Float32Array): void
  reject(error: unknown): void
}

const CACHED_TEXTS = 30_000

/** Embeds on several cores, the first of which starts loading at once. The matcher's weights are the shipped pack's. */
export function startEmbedder(threads: number): { embed: Embed; stop: () => void } {
  const cache = new QuickLRU<string, Promise<Float32Array>>({ maxSize: CACHED_TEXTS })
  const requests = new PassThrough({ objectMode: true })
  const waiting = new Set<Request>()

  async function serve(): Promise<void> {
    for await (const { row, embedding } of embedAll<Request>(requests, { pack: SHIPPED_PACK, threads })) {
      waiting.delete(row)
      row.resolve(embedding)
    }
  }

  serve().catch((error: unknown) => waiting.forEach((request) => request.reject(error)))

  function request(text: string): Promise<Float32Array> {
    return new Promise((resolve, reject) => {
      const request = { text, resolve, reject }
      waiting.add(request)
      requests.write(request)
    })
  }

  return {
    embed(text) {
      const embedding = cache.get(text) ?? request(text)
      cache.set(text, embedding)
      return embedding
    },
    stop: () => void requests.end(),
  }
}
