import type { Post } from "../../src/core/posts/post"
import { Corpus } from "../corpus/corpus"
import { pause } from "../web/retry"
import { counted, tell } from "../terminal/tell"
import { untilStopped } from "../terminal/until-stopped"
import { KeywordList } from "./keywords"

const REPORT_MS = 10_000

export interface CrawlOptions {
  keywords: string
  corpus: string
  lang?: string[]
  url: URL
}

/** One run of a crawl: its corpus and keywords, and what it has done so far. */
export class Session {
  added = 0
  removed = 0
  /** More for the report, such as the cost. */
  remark = (): string => ""

  constructor(
    readonly corpus: Corpus,
    readonly keywords: KeywordList,
    readonly stop: AbortController,
  ) {}

  get signal(): AbortSignal {
    return this.stop.signal
  }

  add(posts: Post[]): void {
    this.added += this.corpus.add(posts).filter((outcome) => outcome === "added").length
  }

  /** Only posts that are held, or the corpus would remember every deletion on the network. */
  remove(id: string): void {
    if (this.corpus.has(id)) this.removed += this.corpus.delete([id])
  }

  report(): string {
    return `added ${counted(this.added, "post")}, removed ${this.removed.toLocaleString("en")}${this.remark()}`
  }

  /** Runs the crawl with its side tasks. A fault in any of them ends it. */
  async run(main: Promise<void>, ...beside: Promise<void>[]): Promise<void> {
    const all = [main, ...beside, this.keepReporting()]
    await Promise.race([main, Promise.all(all)])
  }

  private async keepReporting(): Promise<void> {
    for (let last = this.report(); ; last = this.report()) {
      await pause(REPORT_MS, this.signal)
      if (this.report() !== last) tell(this.report())
    }
  }
}

export async function inSession(options: CrawlOptions, crawl: (session: Session) => Promise<void>): Promise<void> {
  const keywords = await KeywordList.open(options.keywords)
  const corpus = new Corpus(options.corpus, { create: true })
  let session: Session | undefined
  try {
    await untilStopped((stop) => crawl((session = new Session(corpus, keywords, stop))))
    if (session) tell(session.report())
  } catch (error) {
    if (session?.added || session?.removed) tell(session.report())
    throw error
  } finally {
    corpus.close()
  }
}
