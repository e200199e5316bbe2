import type { Claim } from "../../src/core/claims/claim"
import type { ClaimsOptions } from "../../src/core/claims/read-claims"
import { messageOf } from "../../src/core/errors"
import { counted, tell } from "../terminal/tell"
import { readDocument, readMarkup, type Document } from "./document"
import type { Journal, Visit } from "./journal"
import { listed, type Listed } from "./listing"
import { PoliteVisitor, Unavailable } from "./polite-visitor"
import { Tally } from "./tally"

export interface SiteOptions extends ClaimsOptions {
  path?: string[]
  since?: string
  headlines?: boolean
  maxPages?: number
  delay: number
}

const MOST_LISTS = 5000
const MOST_PAGES = 1_000_000
/** A site that fails this often in a row is down, or does not want us. */
const MOST_FAULTS_IN_A_ROW = 5
const FAILED = "failed"
const REPORT_MS = 10_000

/** Collects from one address: a publisher's site, sitemap, feed or page, or a file of claims. */
export class Site {
  private readonly visitor: PoliteVisitor
  private readonly skipped = new Tally()
  private readonly pages = new Map<string, Listed>()
  private faultsInARow = 0

  constructor(
    private readonly url: URL,
    private readonly options: SiteOptions,
    private readonly journal: Journal,
    private readonly signal: AbortSignal,
  ) {
    this.visitor = new PoliteVisitor(url, options.delay * 1000, signal)
  }

  async *claims(): AsyncGenerator<Claim[]> {
    const isHome = this.url.pathname === "/" && !this.url.search
    const sitemaps = isHome ? (await this.visitor.robots(this.url)).getSitemaps() : []
    if (sitemaps.length === 0) {
      const { claims, page, listing, url } = await this.visitor.get(this.url, (reply, at) =>
        readDocument(reply, at, this.options),
      )
      const own = claims ?? (page && !isHome ? this.claimsOf(page) : [])
      if (claims || own.length > 0) {
        yield own
        return
      }
      listing?.pages.forEach((page) => this.consider(page))
      const links = [...(isHome ? ["/sitemap.xml"] : []), ...(page?.feeds ?? [])]
      await this.readLists(listing?.lists ?? links.flatMap((link) => listed(link, url)))
      if (page && !isHome && this.pages.size === 0)
        throw new Error("it has no ClaimReview and names no feed; --headlines takes its headline")
    } else await this.readLists(sitemaps.flatMap((link) => listed(link, this.url)))
    yield* this.readPages()
  }

  private claimsOf({ claims, headline }: Visit): Claim[] {
    return claims.length === 0 && this.options.headlines && headline ? [headline] : claims
  }

  /** A page that last changed before --since cannot hold a later fact-check. */
  private isOld({ day }: Listed): boolean {
    return day !== undefined && day < (this.options.since ?? "")
  }

  private consider(page: Listed): void {
    const { href } = page.url
    if (
      this.options.path?.every(
        (part) => !href.includes(part) && !href.toLowerCase().includes(encodeURI(part).toLowerCase()),
      )
    )
      this.skipped.add("outside --path")
    else if (this.isOld(page)) this.skipped.add("older than --since")
    else if (this.pages.set(href, page).size > MOST_PAGES)
      throw new Error(`it lists over ${counted(MOST_PAGES, "page")}; narrow them with --path or --since`)
  }

  /** Undefined, and counted, where the page cannot be had. */
  private async fetch(url: URL): Promise<Document | undefined> {
    try {
      const document = await this.visitor.get(url, readMarkup)
      this.faultsInARow = 0
      return document
    } catch (error) {
      this.signal.throwIfAborted()
      if (error instanceof Unavailable) return void this.skipped.add(error.reason)
      this.journal.record(url.href, FAILED, { claims: [] })
      if (++this.faultsInARow === MOST_FAULTS_IN_A_ROW)
        throw new Error(`${MOST_FAULTS_IN_A_ROW} pages failed in a row (${messageOf(error)})`, { cause: error })
      tell(`${url.href}: ${messageOf(error)}`)
      return void this.skipped.add("failed")
    }
  }

  private async readLists(first: Listed[]): Promise<void> {
    const lists = new Set(first.map(({ url }) => url.href))
    for (const href of lists) {
      const { pages = [], lists: further = [] } = (await this.fetch(new URL(href)))?.listing ?? {}
      for (const page of pages) this.consider(page)
      for (const list of further) {
        if (this.isOld(list)) this.skipped.add("older than --since")
        else lists.add(list.url.href)
      }
      if (lists.size > MOST_LISTS) throw new Error(`it has over ${counted(MOST_LISTS, "sitemap")}; give one of them`)
    }
  }

  private async *readPages(): AsyncGenerator<Claim[]> {
    const { maxPages = Infinity } = this.options
    // Pages that failed before go last, or a few broken ones would stop every run at the same place.
    const rank = ({ url, day = "1" }: Listed): string => (this.journal.recall(url.href, FAILED) ? "0" : day)
    const newestFirst = [...this.pages.values()].sort((a, b) => rank(b).localeCompare(rank(a)))
    let [fetched, read, found, reported] = [0, 0, 0, Date.now()]
    let leftOver = false
    const state = (): string =>
      `${counted(found, "claim")} in ${read.toLocaleString("en")} of ${counted(newestFirst.length, "page")}${this.skipped.after("; skipped")}`
    for (const { url, changed } of newestFirst) {
      let visit = this.journal.recall(url.href, changed)
      if (!visit && fetched >= maxPages) leftOver = true
      else if (!visit) {
        const document = await this.fetch(url)
        // Missing pages would otherwise use up every run's count, since they are tried again each time.
        if (document) fetched++
        const { claims = [], headline } = document?.page ?? {}
        visit = document && this.journal.record(url.href, changed, { claims, headline })
      }
      if (!visit) continue
      read++
      found += this.claimsOf(visit).length
      yield this.claimsOf(visit)
      if (Date.now() - reported < REPORT_MS) continue
      tell(`${this.url.host}: ${state()}`)
      reported = Date.now()
    }
    const narrowed = this.skipped.has("older than --since") || leftOver
    if (found > 0 || narrowed) return tell(`${this.url.host}: ${state()}`)
    if (read > 0)
      throw new Error(`${state()}; they have no ClaimReview, so try --google-site, or --headlines with --path`)
    throw new Error(`no sitemap or feed leads to a page that can be read${this.skipped.after("; skipped")}`)
  }
}
