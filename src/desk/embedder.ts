import QuickLRU from "quick-lru"

import { readManifest } from "../core/model/pack"
import type { Scorer } from "../core/model/scorer"
import { loadScorer, shippedFiles } from "../inference/browser-scorer"
import { READINGS_CHANNEL, type SharedReading } from "../inference/protocol"

const CACHED_TEXTS = 3000
const QUIET_MS = 1000

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** The shipped pack's embeddings, from a model of the desk's own, so that no badge ever queues behind one. */
export class Embedder {
  private readonly cache = new QuickLRU<string, Promise<Float32Array>>({ maxSize: CACHED_TEXTS })
  private scorer?: Promise<Scorer>
  private id?: Promise<string>
  private busyUntil = 0

  constructor() {
    new BroadcastChannel(READINGS_CHANNEL).onmessage = ({ data: { text, embedding } }: MessageEvent<SharedReading>) => {
      this.giveWay()
      if (embedding) this.cache.set(text, Promise.resolve(embedding))
    }
  }

  packId(): Promise<string> {
    return (this.id ??= readManifest(shippedFiles).then(({ id }) => id))
  }

  embed(text: string): Promise<Float32Array> {
    const embedding = this.cache.get(text) ?? this.run(text)
    this.cache.set(text, embedding)
    return embedding
  }

  /** Puts background work off, since a user is waiting for something else. */
  giveWay(): void {
    this.busyUntil = performance.now() + QUIET_MS
  }

  async embedWhenIdle(text: string): Promise<Float32Array> {
    do await pause(this.busyUntil - performance.now())
    while (performance.now() < this.busyUntil)
    return this.run(text)
  }

  forget(): void {
    this.cache.clear()
  }

  private async run(text: string): Promise<Float32Array> {
    return (await (this.scorer ??= loadScorer(shippedFiles, 1))).embed(text)
  }
}
