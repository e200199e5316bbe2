import { messageOf } from "../../src/core/errors"
import { Corpus } from "../corpus/corpus"
import { pause, retrying } from "../web/retry"
import { counted, tell } from "../terminal/tell"
import { inSession, type CrawlOptions, type Session } from "./session"
import { XApi } from "./x-api"
import { followDeletions, removeWithdrawn } from "./x-deletions"
import { costOf, XPosts } from "./x-posts"
import { xQuery } from "./x-query"
import { setRules } from "./x-rules"
import { INDEX_LAG_MS, SEARCH_REACH_MS, SearchQueue, SMALLEST_PAGE } from "./x-search"
import { readStream } from "./x-stream"

interface XOptions extends CrawlOptions {
  maxPosts: number
}
export type StreamOptions = XOptions & { fillGaps: boolean }
export type SearchOptions = XOptions & { since?: string; every?: number }
export type DeletionsOptions = Pick<XOptions, "corpus" | "url"> & { imported?: boolean }

const AT_THE_CAP = "stopped at the cap; raise --max-posts to go on from here"
const SEARCHED = "xSearched"
const GAP_CHECK_MS = 5000
const AFTER_A_FAULT_MS = 3_600_000

function openPosts(session: Session, cap: number, least: number): XPosts {
  const posts = new XPosts(session, cap)
  if (posts.left < least) {
    const paid = `${counted(posts.paid, "post")} (${costOf(posts.paid)})`
    throw new Error(`this corpus has been paid for ${paid} already; raise --max-posts to go on`)
  }
  const tracked = counted(session.keywords.current.length, "keyword")
  tell(`tracking ${tracked} on X, for at most ${counted(posts.left, "post")} (${costOf(posts.left)}); Ctrl+C stops`)
  return posts
}

/** Work beside the crawl, which says when it is next due. Its failure is no reason to miss posts. */
function chore({ signal }: Session, loss: string, task: () => Promise<number>): () => Promise<number> {
  return () =>
    task().catch((error: unknown) => {
      signal.throwIfAborted()
      tell(`${loss}: ${messageOf(error)}`)
      return AFTER_A_FAULT_MS
    })
}

const deletionCheck = (api: XApi, session: Session): (() => Promise<number>) =>
  chore(session, "deletions are not checked", () => followDeletions(api, session))

async function repeating(session: Session, task: () => Promise<number>): Promise<void> {
  for (;;) await pause(await task(), session.signal)
}

export function streamX({ lang, ...options }: StreamOptions): Promise<void> {
  const api = new XApi(options.url)
  return inSession(options, async (session) => {
    const { keywords, signal } = session
    const posts = openPosts(session, options.maxPosts, 1)
    const others = await setRules(api, signal, keywords.current, lang)
    if (others) tell(`the app has ${counted(others, "other rule")}, whose posts count towards the cap but are not kept`)

    const gaps = new SearchQueue(session, api, posts, "xStreamGaps", lang)
    function missed(start: number, end: number): void {
      if (!options.fillGaps) return
      tell(`will search for what was posted while disconnected, since ${new Date(start).toISOString()}`)
      gaps.add(keywords.current, start, end)
    }
    await session.run(
      retrying(signal, () => readStream(session, api, posts, missed)),
      keywords.follow(signal, (edited) => setRules(api, signal, edited, lang)),
      repeating(session, deletionCheck(api, session)),
      repeating(
        session,
        chore(session, "the gap is not filled", async () => {
          if (options.fillGaps) await gaps.drain()
          return GAP_CHECK_MS
        }),
      ),
    )
    tell(AT_THE_CAP)
  })
}

/** Queues, for each keyword, the time from `since` until now that no earlier search has covered. */
function queueUnsearched({ corpus, keywords }: Session, queue: SearchQueue, since: number, lang?: string[]): void {
  const searched = JSON.parse(corpus.note(SEARCHED) ?? "{}") as Partial<Record<string, [number, number]>>
  const now = Date.now() - INDEX_LAG_MS
  const stretches = new Map<string, { start: number; end: number; keywords: string[] }>()
  for (const keyword of keywords.current) {
    const key = xQuery([keyword], lang)
    const [from, to] = searched[key] ?? [now, now]
    // A start later than what is covered leaves a hole, so the earlier coverage is forgotten.
    searched[key] = [since > to ? since : Math.min(since, from), now]
    for (const [start, end] of [[since, from] as const, [Math.max(since, to), now] as const]) {
      const stretch = stretches.get(`${start} ${end}`) ?? { start, end, keywords: [] }
      stretches.set(`${start} ${end}`, stretch)
      stretch.keywords.push(keyword)
    }
  }
  corpus.together(() => {
    for (const { keywords, start, end } of stretches.values()) queue.add(keywords, start, end)
    corpus.setNote(SEARCHED, JSON.stringify(searched))
  })
}

export function searchX({ lang, every, ...options }: SearchOptions): Promise<void> {
  const api = new XApi(options.url)
  const since = options.since ? Date.parse(options.since) : 0
  if (since > Date.now()) throw new Error(`--since ${options.since} is still to come`)
  if (since && since < Date.now() - SEARCH_REACH_MS) tell("X's recent search reaches back only seven days")
  return inSession(options, async (session) => {
    const posts = openPosts(session, options.maxPosts, SMALLEST_PAGE)
    const queue = new SearchQueue(session, api, posts, "xSearchQueue", lang)
    async function search(): Promise<void> {
      for (;;) {
        await deletionCheck(api, session)()
        queueUnsearched(session, queue, since, lang)
        if (!(await queue.drain()) || (every && posts.left < SMALLEST_PAGE)) return tell(AT_THE_CAP)
        if (!every) return
        await pause(every * 60_000, session.signal)
      }
    }
    await session.run(search(), session.keywords.follow(session.signal, xQuery))
  })
}

export async function checkX(options: DeletionsOptions): Promise<void> {
  const api = new XApi(options.url)
  const corpus = new Corpus(options.corpus)
  const { checked, removed } = await removeWithdrawn(api, corpus, new AbortController().signal, options.imported)
  corpus.close()
  tell(`checked ${counted(checked, "post")}, removed ${removed.toLocaleString("en")}`)
}
