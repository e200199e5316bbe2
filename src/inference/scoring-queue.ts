import QuickLRU from "quick-lru"

import type { Assessment, TextToScore } from "../core/model/assessment"
import { cacheKey } from "./protocol"

export interface ScoringRequest {
  input: TextToScore
  visible: boolean
  answer(assessment: Assessment): void
}

const CACHED_RESULTS = 5000
const MOST_ATTEMPTS = 3

/** Serves every tab from one model: cached results at once, then visible posts, then the rest. */
export class ScoringQueue {
  /** Each waiting request, with the number of times that the model died on it. */
  private readonly waiting = new Map<ScoringRequest, number>()
  private readonly cache = new QuickLRU<string, Assessment>({ maxSize: CACHED_RESULTS })
  private readonly errands: (() => Promise<void>)[] = []
  private working = false

  /** `assess` gives null when the model dies. */
  constructor(private readonly assess: (input: TextToScore) => Promise<Assessment | null>) {}

  add(request: ScoringRequest): void {
    const cached = this.cache.get(cacheKey(request.input))
    if (cached) return request.answer(cached)
    this.waiting.set(request, 0)
    if (!this.working) void this.work()
  }

  /** Lends the model to other work once no post is waiting. */
  whenFree(errand: () => Promise<void>): void {
    this.errands.push(errand)
    if (!this.working) void this.work()
  }

  drop(request: ScoringRequest): void {
    this.waiting.delete(request)
  }

  /** A text that kills the model goes to the back, so that it cannot hold up the others. */
  private next(): ScoringRequest | undefined {
    let best: { request: ScoringRequest; delay: number } | undefined
    for (const [request, deaths] of this.waiting) {
      const delay = 2 * deaths + Number(!request.visible)
      if (!best || delay < best.delay) best = { request, delay }
    }
    return best?.request
  }

  private async work(): Promise<void> {
    this.working = true
    while (this.waiting.size + this.errands.length > 0) {
      const request = this.next()
      await (request ? this.serve(request) : this.errands.shift()?.())
    }
    this.working = false
  }

  private async serve(request: ScoringRequest): Promise<void> {
    const key = cacheKey(request.input)
    const assessment = this.cache.get(key) ?? (await this.assess(request.input))
    if (assessment) this.cache.set(key, assessment)
    const deaths = this.waiting.get(request)
    if (deaths === undefined) return
    if (assessment || deaths + 1 === MOST_ATTEMPTS) {
      this.waiting.delete(request)
      request.answer(assessment ?? { lang: null, score: null, reason: "model-fault" })
    } else {
      this.waiting.set(request, deaths + 1)
    }
  }
}
