import { fieldsOf, listOf, stringOf, timeOf } from "../../src/core/posts/fields"
import { PassingFault, pause, retrying } from "../web/retry"
import { tell } from "../terminal/tell"
import type { Session } from "./session"
import { POST_FIELDS, type XApi } from "./x-api"
import type { XPosts } from "./x-posts"
import { keywordGroups, xQuery } from "./x-query"

export const SMALLEST_PAGE = 10
const LARGEST_PAGE = 100
const LONGEST_QUERY = 512
/** Seven days, less a minute for clocks that differ. */
export const SEARCH_REACH_MS = 7 * 86_400_000 - 60_000
/** Newer posts are not in X's index yet. */
export const INDEX_LAG_MS = 30_000

/** A stretch of time still to be searched, from its end backwards. */
interface Stretch {
  keywords: string[]
  languages?: string[]
  start: number
  end: number
  /** Where paging has got to. A token is good only for the query that gave it. */
  page?: { query: string; token: string; reached: number }
}

const wholeSecond = (ms: number): string => new Date(ms).toISOString().replace(/\.\d+/, "")

/** Recent search, as a queue of stretches that is saved with each page, so that no page is paid for twice. */
export class SearchQueue {
  private stretches: Stretch[]

  constructor(
    private readonly session: Session,
    private readonly api: XApi,
    private readonly posts: XPosts,
    private readonly note: string,
    private readonly languages?: string[],
  ) {
    this.stretches = JSON.parse(session.corpus.note(note) ?? "[]") as Stretch[]
  }

  add(keywords: string[], start: number, end: number): void {
    if (wholeSecond(start) >= wholeSecond(end)) return
    for (const group of keywordGroups(keywords, this.languages, LONGEST_QUERY))
      this.stretches.push({ keywords: group, languages: this.languages, start, end })
    this.save()
  }

  /** Takes a page of each stretch in turn, so that one busy keyword cannot use up the cap. False if the cap ends it. */
  async drain(): Promise<boolean> {
    for (let [stretch] = this.wanted(); stretch; [stretch] = this.wanted()) {
      if (this.posts.left < SMALLEST_PAGE) return false
      if (stretch.end + INDEX_LAG_MS > Date.now())
        await pause(stretch.end + INDEX_LAG_MS - Date.now(), this.session.signal)
      await retrying(this.session.signal, () => this.takePage(stretch))
    }
    return true
  }

  private isTracked(keyword: string): boolean {
    return this.session.keywords.current.includes(keyword)
  }

  /** The others count as searched, so they wait here until their language or keyword is asked for again. */
  private wanted(): Stretch[] {
    return this.stretches.filter(
      ({ keywords, languages }) =>
        String(languages) === String(this.languages) && keywords.some((keyword) => this.isTracked(keyword)),
    )
  }

  private replace(done: Stretch, ...rest: Stretch[]): void {
    this.stretches = [...this.stretches.filter((stretch) => stretch !== done), ...rest]
    this.save()
  }

  private save(): void {
    this.session.corpus.setNote(this.note, JSON.stringify(this.stretches))
  }

  private async takePage(stretch: Stretch): Promise<void> {
    const { languages, start, page } = stretch
    const keywords = stretch.keywords.filter((keyword) => this.isTracked(keyword))
    const untracked = stretch.keywords.filter((keyword) => !keywords.includes(keyword))
    if (keywords.length === 0) return
    const query = xQuery(keywords, this.languages)
    const token = page?.query === query ? page.token : undefined
    const end = page && !token ? Math.min(stretch.end, page.reached + 1000) : stretch.end
    const earliest = Date.now() - SEARCH_REACH_MS
    const lapsed = (page?.reached ?? end) <= earliest
    if (lapsed) tell(`posts before ${wholeSecond(page?.reached ?? end)} are now too old for X's recent search`)
    if (lapsed) return this.replace(stretch)

    const share = Math.floor(this.posts.left / this.wanted().length)
    const url = this.api.address("tweets/search/recent", {
      query,
      start_time: start > earliest ? wholeSecond(start) : undefined,
      end_time: wholeSecond(end),
      max_results: String(Math.max(SMALLEST_PAGE, Math.min(LARGEST_PAGE, share))),
      next_token: token,
      ...POST_FIELDS,
    })
    const reply = await this.api.json(url, this.session.signal)
    if (!reply.meta) throw new PassingFault(`X sent no results: ${this.api.complaint(reply)}`, "server")
    const next = stringOf(fieldsOf(reply.meta).next_token)
    const reached = timeOf(listOf(reply.data).at(-1)?.created_at) ?? page?.reached ?? end
    this.session.corpus.together(() => {
      this.posts.store(reply)
      this.replace(
        stretch,
        ...(next ? [{ keywords, languages, start, end, page: { query, token: next, reached } }] : []),
        ...(untracked.length > 0 ? [{ keywords: untracked, languages, start, end }] : []),
      )
    })
  }
}
