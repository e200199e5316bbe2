import QuickLRU from "quick-lru"

import { readManifest } from "../core/model/pack"
import { EMBEDDING_CHANNEL, READINGS_CHANNEL, type SharedReading } from "../inference/protocol"
import { shippedFiles } from "../inference/shipped-files"

const CACHED_TEXTS = 3000
const QUIET_MS = 1000

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** The shipped pack's embeddings, which the scoring worker makes when no badge is waiting. */
export class Embedder {
  private readonly cache = new QuickLRU<string, Promise<Float32Array>>({ maxSize: CACHED_TEXTS })
  private readonly host = new BroadcastChannel(EMBEDDING_CHANNEL)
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

  private run(text: string): Promise<Float32Array> {
    this.host.postMessage(text)
    return new Promise((resolve, reject) => {
      const listen = ({ data }: MessageEvent<SharedReading>): void => {
        if (data.text !== text) return
        this.host.removeEventListener("message", listen)
        if (data.embedding) return resolve(data.embedding)
        this.cache.delete(text)
        reject(new Error("the model could not run"))
      }
      this.host.addEventListener("message", listen)
    })
  }
}
