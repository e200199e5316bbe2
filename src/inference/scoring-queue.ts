import QuickLRU from "quick-lru"

import type { Assessment, TextToScore } from "../core/model/assessment"
import { cacheKey } from "./protocol"

export interface ScoringRequest {
  input: TextToScore
  visible: boolean
  answer(assessment: Assessment): void
}

const CACHED_RESULTS = 5000
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 30_000

/** Serves every tab from one model: cached results at once, then visible posts, then the rest. */
export class ScoringQueue {
  /** Each waiting request, with the number of times that the model died on it. */
  private readonly waiting = new Map<ScoringRequest, number>()
  private readonly cache = new QuickLRU<string, Assessment>({ maxSize: CACHED_RESULTS })
  private working = false

  constructor(private readonly assess: (input: TextToScore) => Promise<Assessment>) {}

  add(request: ScoringRequest): void {
    const cached = this.cache.get(cacheKey(request.input))
    if (cached) return request.answer(cached)
    this.waiting.set(request, 0)
    if (!this.working) void this.work()
  }

  drop(request: ScoringRequest): void {
    this.waiting.delete(request)
  }

  /** A text that kills the model goes to the back, so that it cannot hold up the others. */
  private next(): ScoringRequest | undefined {
    let best: { request: ScoringRequest; delay: number } | undefined
    for (const [request, failures] of this.waiting) {
      const delay = 2 * failures + Number(!request.visible)
      if (!best || delay < best.delay) best = { request, delay }
    }
    return best?.request
  }

  private async work(): Promise<void> {
    this.working = true
    let pause = FIRST_PAUSE_MS
    for (let request = this.next(); request; request = this.next()) {
      const key = cacheKey(request.input)
      const assessment = this.cache.get(key) ?? (await this.assess(request.input).catch(() => null))
      const failures = this.waiting.get(request)
      if (assessment) {
        pause = FIRST_PAUSE_MS
        this.cache.set(key, assessment)
        if (this.waiting.delete(request)) request.answer(assessment)
      } else {
        if (failures !== undefined) this.waiting.set(request, failures + 1)
        await new Promise((resolve) => setTimeout(resolve, pause))
        pause = Math.min(2 * pause, LONGEST_PAUSE_MS)
      }
    }
    this.working = false
  }
}
