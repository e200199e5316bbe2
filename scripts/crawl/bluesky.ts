import { fieldsOf } from "../../src/core/posts/fields"
import { jetstreamChange, POST_COLLECTION, type JetstreamChange } from "../../src/core/posts/jetstream"
import type { Post } from "../../src/core/posts/post"
import { cleanText } from "../../src/core/text/clean"
import { identifyLanguage } from "../../src/core/text/identify-language"
import { parsedOrNothing } from "../web/request"
import { pause, retrying } from "../web/retry"
import { counted, tell } from "../terminal/tell"
import { listen } from "./jetstream-socket"
import { keywordMatcher } from "./keyword-matcher"
import { inSession, type CrawlOptions, type Session } from "./session"

export interface BlueskyOptions extends CrawlOptions {
  maxPosts?: number
}

const CURSOR = "blueskyCursor"
const SAVE_MS = 1000
/** Each Jetstream server stamps events by its own clock, so a resumed crawl overlaps a little. */
const OVERLAP_US = 5e6
const REPLAY_HOURS = 36

class BlueskyCrawl {
  private matches: (text: string) => boolean
  private unsaved: JetstreamChange[] = []
  private unsavedPosts = 0
  private cursor: number
  private unreadable = 0

  constructor(
    private readonly session: Session,
    private readonly options: BlueskyOptions,
  ) {
    this.matches = keywordMatcher(session.keywords.current)
    this.cursor = Number(session.corpus.note(CURSOR) ?? 0)
    session.remark = () => (this.unreadable ? `, skipped ${counted(this.unreadable, "unreadable event")}` : "")
  }

  async run(): Promise<void> {
    const { session } = this
    tell(`tracking ${counted(session.keywords.current.length, "keyword")} on Bluesky; Ctrl+C stops`)
    try {
      await session.run(
        retrying(session.signal, () => listen(this.address(), session.signal, (message) => this.take(message))),
        session.keywords.follow(session.signal, (keywords) => (this.matches = keywordMatcher(keywords))),
        this.keepSaving(),
      )
    } finally {
      this.save()
    }
  }

  private address(): URL {
    const url = new URL(this.options.url)
    if (url.pathname === "/") url.pathname = "/subscribe"
    url.searchParams.set("wantedCollections", POST_COLLECTION)
    if (!this.cursor) return url
    url.searchParams.set("cursor", String(this.cursor - OVERLAP_US))
    const missedHours = (Date.now() - this.cursor / 1000) / 3_600_000 - REPLAY_HOURS
    if (missedHours > 0)
      tell(
        `Jetstream replays ${REPLAY_HOURS} hours, so posts and deletions of ${counted(Math.ceil(missedHours), "hour")} are missed`,
      )
    return url
  }

  /** Many apps tag every post with the language of their menus, so the text has its say. */
  private wanted(post: Post): boolean {
    if (!this.matches(post.text)) return false
    post.lang = identifyLanguage(cleanText(post.text), post.lang) ?? undefined
    return this.options.lang?.includes(post.lang ?? "") ?? true
  }

  private take(message: string): void {
    const event = fieldsOf(parsedOrNothing(message))
    if (typeof event.time_us !== "number") return void this.unreadable++
    this.cursor = Math.max(this.cursor, event.time_us)
    const change = jetstreamChange(event)
    if (!change || (change.kind === "create" && !this.wanted(change.post))) return
    this.unsaved.push(change)
    const { maxPosts = Infinity } = this.options
    if (!("post" in change) || this.session.added + ++this.unsavedPosts < maxPosts) return
    // Some of these may be repeats, which only saving can tell.
    this.save()
    if (this.session.added >= maxPosts) this.session.stop.abort()
  }

  private async keepSaving(): Promise<void> {
    for (;;) {
      await pause(SAVE_MS, this.session.signal)
      this.save()
    }
  }

  /** Changes and cursor are one transaction, so a crash loses nothing that Jetstream will not replay. */
  private save(): void {
    const { corpus } = this.session
    corpus.together(() => {
      for (const change of this.unsaved) this.apply(change)
      if (this.cursor) corpus.setNote(CURSOR, String(this.cursor))
    })
    this.unsaved = []
    this.unsavedPosts = 0
  }

  private apply(change: JetstreamChange): void {
    const { session } = this
    if (change.kind === "delete") session.remove(change.id)
    else if (change.kind === "close-account") session.removed += session.corpus.deleteAccount(change.did, change.time)
    else if (change.kind === "create") session.add([change.post])
    else if (!this.wanted(change.post)) session.remove(change.post.id)
    else if (session.corpus.has(change.post.id)) session.corpus.replace(change.post)
    else session.add([change.post])
  }
}

export const crawlBluesky = (options: BlueskyOptions): Promise<void> =>
  inSession(options, (session) => new BlueskyCrawl(session, options).run())
