import type { Database, Statement } from "better-sqlite3"

import type { Post } from "../../src/core/posts/post"
import { textKey } from "../../src/core/posts/text-key"
import { compareVersions } from "../../src/core/posts/versions"
import { languageCode } from "../../src/core/text/language-code"
import { openDatabase } from "./database"

/** `completed`: a cut text gave way to the whole one. `conflict`: the id is held with another text, which stays. */
export type Outcome = "added" | "completed" | "repeated" | "deleted" | "conflict"

const DETAILS = ["lang", "time", "authorId", "handle"] as const
type Held = { seq: number; textKey: number } & { [Field in (typeof DETAILS)[number]]: Required<Post>[Field] | null }

const POSTS_PER_STATEMENT = 50
const INSERTIONS = Array.from(
  { length: POSTS_PER_STATEMENT },
  (_, more) => `INSERT OR IGNORE INTO posts VALUES ${"(?,?,?,?,?,?,?,?,?,?,?),".repeat(more + 1).slice(0, -1)}`,
)

/** The posts of a corpus. Each call is one transaction; the search index catches up by itself when it is next used. */
export class Corpus {
  readonly database: Database
  private hasAdded = false
  private readonly statements = new Map<string, Statement>()

  constructor(
    readonly folder: string,
    { create = false } = {},
  ) {
    this.database = openDatabase(folder, create)
  }

  /** Makes several calls one transaction, such as adding posts and noting the cursor after them. */
  together<T>(calls: () => T): T {
    return this.database.inTransaction ? calls() : this.database.transaction(calls).immediate()
  }

  /** Adds the posts that are neither held nor deleted, and says what became of each. */
  add(posts: Post[]): Outcome[] {
    if (posts.length === 0) return []
    return this.together(() => {
      const isBarred = this.barrier()
      const outcomes = posts.map((post): Outcome => (isBarred(post) ? "deleted" : "added"))
      const allowed = [...posts.entries()].filter(([at]) => outcomes[at] === "added")
      const firstSeq = Number(this.note("lastSeq") ?? 0) + 1
      if (!this.hasAdded) this.sql("INSERT OR IGNORE INTO runs (firstSeq) VALUES (?)").run(firstSeq)
      this.hasAdded = true
      for (let start = 0; start < allowed.length; start += POSTS_PER_STATEMENT) {
        const group = allowed.slice(start, start + POSTS_PER_STATEMENT)
        if (this.insert(group, firstSeq) === group.length) continue
        for (const [at, post] of group) outcomes[at] = this.reconcile(at, post, firstSeq)
      }
      this.setNote("lastSeq", String(firstSeq + posts.length - 1))
      return outcomes
    })
  }

  /** Adds a post that its author has edited, in place of the text held. */
  replace(post: Post): void {
    this.together(() => {
      this.sql("DELETE FROM posts WHERE id = ?").run(post.id)
      this.add([post])
    })
  }

  has(id: string): boolean {
    return this.sql("SELECT 1 FROM posts WHERE id = ?").get(id) !== undefined
  }

  /** Removes posts and their reposts, and keeps these ids out from now on, held or not. Returns how many went. */
  delete(ids: string[]): number {
    return this.together(() => {
      let count = 0
      for (const id of ids) {
        this.sql("INSERT OR IGNORE INTO deletedPosts VALUES (?)").run(id)
        count += this.sql("DELETE FROM posts WHERE id = ?").run(id).changes
        const reposts = this.sql("SELECT id FROM posts WHERE originalId = ?").pluck().all(id) as string[]
        if (reposts.length > 0) count += this.delete(reposts)
      }
      return count
    })
  }

  /** Deletes what a Bluesky account had posted when it closed. If it reopens, its new posts stay, even through a replay. */
  deleteAccount(did: string, closedAt = Infinity): number {
    const held = this.sql("SELECT id FROM posts WHERE authorId = ? AND authorId >= 'did:' AND ifnull(time, 0) <= ?")
    return this.together(() => this.delete(held.pluck().all(did, closedAt) as string[]))
  }

  /** Deletes an author's posts and others' reposts of them, and keeps the author out from now on. */
  eraseAuthor(idOrHandle: string): number {
    const byAnyOf = this.sql(`
      WITH names AS (SELECT value FROM json_each(?))
      SELECT id FROM posts
      WHERE authorId IN names OR handle IN names OR originalAuthorId IN names OR originalHandle IN names`)
    // Some files name an author only by id, others only by handle.
    const aliases = this.sql(`
      SELECT DISTINCT iif(:name IN (authorId, lower(handle)), json_array(authorId, handle), json_array(originalAuthorId, originalHandle))
      FROM posts WHERE :name IN (authorId, lower(handle), originalAuthorId, lower(originalHandle))`)
    return this.together(() => {
      const pairs = aliases.pluck().all({ name: idOrHandle.toLowerCase() }) as string[]
      const names = [idOrHandle, ...pairs.flatMap((pair) => JSON.parse(pair) as (string | null)[])].filter(Boolean)
      for (const name of names) this.sql("INSERT OR IGNORE INTO erasedAuthors VALUES (?)").run(name)
      return this.delete(byAnyOf.pluck().all(JSON.stringify(names)) as string[])
    })
  }

  /** A value kept with the corpus, such as a crawl's cursor. */
  note(name: string): string | undefined {
    return this.sql("SELECT value FROM notes WHERE name = ?").pluck().get(name) as string | undefined
  }

  setNote(name: string, value: string): void {
    this.sql("INSERT OR REPLACE INTO notes VALUES (?, ?)").run(name, value)
  }

  close(): void {
    this.database.close()
  }

  private sql(source: string): Statement {
    let statement = this.statements.get(source)
    if (!statement) this.statements.set(source, (statement = this.database.prepare(source)))
    return statement
  }

  private barrier(): (post: Post) => boolean {
    const names = this.sql("SELECT name FROM erasedAuthors").pluck().all() as string[]
    const erased = new Set(names.map((name) => name.toLowerCase()))
    const isErased = (name?: string): boolean => name !== undefined && erased.has(name.toLowerCase())
    const anyDeleted = this.sql("SELECT 1 FROM deletedPosts").get() !== undefined
    const deleted = this.sql("SELECT 1 FROM deletedPosts WHERE id = ? OR id = ?")
    return ({ id, authorId, handle, repostOf }) =>
      (anyDeleted && deleted.get(id, repostOf?.id) !== undefined) ||
      (erased.size > 0 && [authorId, handle, repostOf?.authorId, repostOf?.handle].some(isErased))
  }

  /** Each post's seq is `firstSeq` plus its place in the batch. Returns how many were new. */
  private insert(posts: [number, Post][], firstSeq: number): number {
    const values = []
    for (const [at, { id, text, lang, time, authorId, handle, repostOf: original }] of posts) {
      values.push(firstSeq + at, id, textKey(text), languageCode(lang), time, authorId, handle)
      values.push(original?.id, original?.authorId, original?.handle, text)
    }
    return this.sql(INSERTIONS[posts.length - 1] ?? "").run(...values).changes
  }

  private reconcile(at: number, post: Post, firstSeq: number): Outcome {
    const held = this.sql("SELECT seq, textKey, lang, time, authorId, handle FROM posts WHERE id = ?").get(
      post.id,
    ) as Held
    if (held.seq === firstSeq + at) return "added"
    const heldText = (): string => this.sql("SELECT text FROM posts WHERE seq = ?").pluck().get(held.seq) as string
    const version = held.textKey === textKey(post.text) ? "same" : compareVersions(heldText(), post.text)
    if (version === "other") return "conflict"

    // An erasure finds a post by its author, whichever file named them.
    const gains = DETAILS.some((field) => held[field] === null && post[field] !== undefined)
    const [lang, time, authorId, handle] = [
      held.lang ?? languageCode(post.lang),
      held.time ?? post.time,
      held.authorId ?? post.authorId,
      held.handle ?? post.handle,
    ]
    if (version === "fuller") {
      this.sql("DELETE FROM posts WHERE seq = ?").run(held.seq)
      this.insert([[at, { ...post, lang, time, authorId, handle }]], firstSeq)
      return "completed"
    }
    if (gains)
      this.sql("UPDATE posts SET (lang, time, authorId, handle) = (?, ?, ?, ?) WHERE seq = ?").run(
        lang,
        time,
        authorId,
        handle,
        held.seq,
      )
    return "repeated"
  }
}
