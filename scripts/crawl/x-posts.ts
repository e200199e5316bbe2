import { postsOfV2Response } from "../../src/core/posts/api-v2"
import { idOf, listOf, type Fields } from "../../src/core/posts/fields"
import { counted } from "../terminal/tell"
import type { Session } from "./session"

const PAID = "xPostsPaidFor"
const DOLLARS_A_POST = 0.005

/** Which posts a crawl brought, since only those are checked for deletion unasked. */
export const CRAWLED_TABLE = "CREATE TABLE IF NOT EXISTS crawledFromX (id TEXT PRIMARY KEY) WITHOUT ROWID"

export const costOf = (posts: number): string =>
  (posts * DOLLARS_A_POST).toLocaleString("en", { style: "currency", currency: "USD" })

/** Stores what X sends and counts it against the cap. The count is kept in the corpus, so no restart resets it. */
export class XPosts {
  constructor(
    private readonly session: Session,
    private readonly cap: number,
  ) {
    session.corpus.database.exec(CRAWLED_TABLE)
    session.remark = () =>
      `; paid for ${this.paid.toLocaleString("en")} of ${counted(cap, "post")}, ${costOf(this.paid)}`
  }

  get paid(): number {
    return Number(this.session.corpus.note(PAID) ?? 0)
  }

  get left(): number {
    return this.cap - this.paid
  }

  pay(count: number): void {
    this.session.corpus.setNote(PAID, String(this.paid + count))
  }

  /** A page of search results or a line of the stream. Call it inside a transaction. */
  store(reply: Fields): void {
    const { session } = this
    const posts = postsOfV2Response(reply).filter(({ id, text }) => id && text)
    this.pay(listOf(reply.data).length)
    session.add(posts)
    session.corpus.database
      .prepare("INSERT OR IGNORE INTO crawledFromX SELECT value FROM json_each(?)")
      .run(JSON.stringify(posts.map(({ id }) => id)))
    // An edit comes as a new post, whose history lists the versions before it.
    for (const post of listOf(reply.data)) {
      const versions = [post.edit_history_tweet_ids ?? post.edit_history_post_ids].flat().map(idOf)
      for (const id of versions.slice(0, Math.max(0, versions.indexOf(idOf(post.id))))) if (id) session.remove(id)
    }
  }
}
