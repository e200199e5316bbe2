import { appendFileSync, existsSync, readFileSync } from "node:fs"

import type { Claim } from "../../src/core/claims/claim"
import { parsedOrNothing } from "../web/request"

const FORMAT = 1

/** What one page gave, before any filter, so that other filters need no second visit. */
export interface Visit {
  claims: Claim[]
  /** The page's headline, as a claim. */
  headline?: Claim
  /** The token of the page after it. */
  next?: string
}

type Entry = Visit & { format: number; page: string; version: string }

/** The pages visited so far, written down as each is read. With no file it remembers nothing. */
export class Journal {
  private readonly entries = new Map<string, Entry>()

  constructor(private readonly file?: string) {
    if (!file || !existsSync(file)) return
    for (const line of readFileSync(file, "utf8").split("\n")) {
      // A line that a crash cut short costs only a second visit.
      const entry = parsedOrNothing(line) as Entry | undefined
      if (entry?.format === FORMAT) this.entries.set(entry.page, entry)
    }
  }

  /** The version is whatever changes when the page does, such as its date in a sitemap. */
  recall(page: string, version: string): Visit | undefined {
    const entry = this.entries.get(page)
    return entry?.version === version ? entry : undefined
  }

  record(page: string, version: string, visit: Visit): Visit {
    if (this.file) appendFileSync(this.file, `\n${JSON.stringify({ format: FORMAT, page, version, ...visit })}`)
    return visit
  }
}
