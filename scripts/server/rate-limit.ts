import { HTTPException } from "hono/http-exception"
import QuickLRU from "quick-lru"

const REMEMBERED_CALLERS = 10_000

/** A token bucket for each caller. */
export class RateLimit {
  private readonly buckets = new QuickLRU<string, { left: number; at: number }>({ maxSize: REMEMBERED_CALLERS })

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {}

  /** Throws a 429 when the caller has used up their allowance. */
  spend(caller: string): void {
    const now = performance.now()
    const { left, at } = this.buckets.get(caller) ?? { left: this.burst, at: now }
    const refilled = Math.min(this.burst, left + ((now - at) / 1000) * this.perSecond)
    if (refilled < 1) {
      const res = Response.json({ error: "too many requests; try again shortly" }, { headers: { "Retry-After": "1" } })
      throw new HTTPException(429, { res })
    }
    this.buckets.set(caller, { left: refilled - 1, at: now })
  }
}
