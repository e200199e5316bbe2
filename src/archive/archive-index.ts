import type { Claim } from "../core/claims/claim"
import { madeId } from "../core/claims/tidy-claim"
import { differenceBetween } from "../core/desk/differences"
import { Matcher, textOf, type Match, type MatchOptions } from "../core/matching/matcher"
import { quantised } from "../core/matching/vector-index"
import type { Embedder } from "../desk/embedder"
import { archiveStore, claimsOf, type Archive } from "./store"

export interface ArchiveMatch extends Match {
  /** The name of the list that holds the claim. */
  archive: string
  /** It and the text differ in a number or a negation. */
  differs: boolean
}

export interface IndexProgress {
  /** How many claims can be found by meaning. All can be found by their words. */
  done: number
  total: number
}

const BATCH_SIZE = 100

export const vectorKey = (claim: Claim): string => madeId({ text: textOf(claim) })

/** The stored archives as they are now, ready to be matched. Their embeddings are made bit by bit, and kept. */
export class ArchiveIndex {
  private readonly matcher: Matcher
  private readonly homes = new Map<Claim, Archive>()
  /** The places of the claims that have no embedding yet, by their text's key. */
  private readonly lacking = new Map<string, number[]>()
  private readonly loaded: Promise<void>
  private done = 0
  private closed = false

  constructor(private readonly embedder: Embedder) {
    this.matcher = new Matcher((text) => embedder.embed(text))
    this.loaded = this.load()
  }

  close(): void {
    this.closed = true
  }

  progress(): IndexProgress {
    return { done: this.done, total: this.homes.size }
  }

  async match(text: string, options: MatchOptions): Promise<ArchiveMatch[]> {
    await this.loaded
    const matches = await this.matcher.match(text, options)
    return matches.map((match) => {
      const { number, negation } = differenceBetween(text, match.claim.text)
      return { ...match, archive: this.homes.get(match.claim)?.name ?? "", differs: number || negation }
    })
  }

  private async load(): Promise<void> {
    // A fact-check in two archives is shown once, as the later one has it.
    const seen = new Set<string>()
    for (const archive of await archiveStore.archives.reverse().toArray()) {
      for await (const claims of claimsOf(archive)) {
        if (this.closed) return
        for (const claim of claims) {
          const key = vectorKey(claim)
          const identity = `${key}${claim.url ?? claim.id}`
          if (seen.has(identity)) continue
          seen.add(identity)
          this.homes.set(claim, archive)
          const places = this.lacking.get(key) ?? []
          places.push(this.matcher.add(claim))
          this.lacking.set(key, places)
        }
      }
    }
    await this.loadVectors()
  }

  private async loadVectors(): Promise<void> {
    const [packId, batches] = await Promise.all([this.embedder.packId(), archiveStore.vectors.toArray()])
    const useless = batches.filter(({ keys, vectors, ...batch }) => {
      const size = vectors.length / keys.length
      const used = (key: string, at: number): boolean => this.place(key, vectors.subarray(at * size, (at + 1) * size))
      return batch.packId !== packId || keys.filter(used).length === 0
    })
    if (!this.closed) await archiveStore.vectors.bulkDelete(useless.flatMap(({ id }) => id ?? []))
  }

  private place(key: string, vector: Int8Array): boolean {
    for (const at of this.lacking.get(key) ?? []) {
      this.matcher.vectors.set(at, vector)
      this.done++
    }
    return this.lacking.delete(key)
  }

  /** Embeds whatever has no embedding yet, in the pauses between badges. */
  async complete(): Promise<void> {
    await this.loaded
    const waiting = [...this.lacking]
    for (let start = 0; start < waiting.length; start += BATCH_SIZE) {
      const batch = waiting.slice(start, start + BATCH_SIZE)
      const vectors: number[] = []
      for (const [key, [at = 0]] of batch) {
        if (this.closed) return
        const vector = quantised(await this.embedder.embedWhenIdle(textOf(this.matcher.claims[at] as Claim)))
        this.place(key, vector)
        vectors.push(...vector)
      }
      const keys = batch.map(([key]) => key)
      await archiveStore.vectors.add({ packId: await this.embedder.packId(), keys, vectors: Int8Array.from(vectors) })
    }
  }
}
