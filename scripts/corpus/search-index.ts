import type { Database } from "better-sqlite3"

import { noteCorpus, openCatalogue } from "./catalogue"
import { engineLabel, openEngine, type IndexPlace } from "./engines/choose-engine"
import type { Engine, KeyedText } from "./engines/engine"

const POSTS_AT_A_TIME = 10_000
const CHARACTERS_BETWEEN_SAVES = 30_000_000
const REMOVALS_AT_A_TIME = 10_000

/** Keeps an engine in step with a corpus. Every step can be repeated, and is marked done only after it is. */
export class SearchIndex {
  private fed = 0
  private unsaved = 0

  private constructor(
    readonly catalogue: Database,
    readonly engine: Engine,
    private readonly label: string,
  ) {}

  static async open(place: IndexPlace): Promise<SearchIndex> {
    const index = new SearchIndex(await openCatalogue(place.folder), await openEngine(place), engineLabel(place.engine))
    await index.followRemovals()
    return index
  }

  /** The engines that have held this corpus. */
  get engineLabels(): string[] {
    return this.catalogue.prepare("SELECT owner FROM marks WHERE name = 'removal'").pluck().all() as string[]
  }

  /** How many posts the engine has yet to see, at most. */
  get backlog(): number {
    return this.last("seq", "posts") - this.fed
  }

  /** Gives the engine the posts that there are by now. */
  async feed(): Promise<void> {
    const next = this.catalogue.prepare("SELECT textKey, text FROM posts WHERE seq > ? AND seq <= ?").raw()
    for (const last = this.last("seq", "posts"); this.fed < last;) {
      const upTo = Math.min(last, this.fed + POSTS_AT_A_TIME)
      const texts = next.all(this.fed, upTo) as KeyedText[]
      await this.engine.add(texts)
      this.fed = upTo
      for (const [, text] of texts) this.unsaved += text.length
      if (this.unsaved > CHARACTERS_BETWEEN_SAVES) await this.save()
    }
  }

  /** Makes all that was fed ready for this many searches. */
  async finish(searches: number): Promise<void> {
    await this.save()
    // The engine works on other threads meanwhile, once it has been started.
    const listing = new Promise((resolve) => setTimeout(resolve, 20)).then(() => this.listCopies())
    await Promise.all([this.engine.prepare(searches), listing])
  }

  /** Takes the words of all deleted posts off the engine's disk. */
  async purge(): Promise<void> {
    if (this.mark("purge") === this.mark("removal")) return
    await this.engine.purge()
    await this.followRemovals()
    this.setMark("purge", this.mark("removal"))
  }

  close(): void {
    this.catalogue.close()
  }

  private async save(): Promise<void> {
    noteCorpus(this.catalogue)
    await this.engine.save()
    this.setMark("seq", this.fed)
    this.unsaved = 0
  }

  /** One sorted insertion is many times faster than an index that is kept up post by post. */
  private listCopies(): void {
    const [from, upTo] = [this.mark("seq", "copies"), this.last("seq", "posts")]
    if (upTo <= from) return
    noteCorpus(this.catalogue)
    const sql = "INSERT OR IGNORE INTO copies SELECT textKey, seq FROM posts WHERE seq > ? AND seq <= ? ORDER BY 1, 2"
    this.catalogue.prepare(sql).run(from, upTo)
    this.setMark("seq", upTo, "copies")
  }

  private async followRemovals(): Promise<void> {
    const last = this.last("number", "removedTexts")
    if ((await this.engine.count()) === 0) {
      this.setMark("seq", 0)
      this.setMark("purge", last)
    } else if (last > this.mark("removal")) {
      this.listCopies()
      const orphans = this.catalogue.prepare(`
        SELECT DISTINCT textKey FROM removedTexts AS removed WHERE number > ? AND number <= ?
        AND NOT EXISTS (SELECT 1 FROM copies CROSS JOIN posts USING (seq) WHERE copies.textKey = removed.textKey)`)
      const keys = orphans.pluck().all(this.mark("removal"), last) as number[]
      while (keys.length > 0) await this.engine.remove(keys.splice(-REMOVALS_AT_A_TIME))
    }
    this.setMark("removal", last)
    this.fed = this.mark("seq")
  }

  private last(column: string, table: string): number {
    return this.catalogue.prepare(`SELECT ifnull(max(${column}), 0) FROM ${table}`).pluck().get() as number
  }

  private mark(name: string, owner = this.label): number {
    const value = this.catalogue
      .prepare("SELECT value FROM marks WHERE owner = ? AND name = ?")
      .pluck()
      .get(owner, name)
    return (value as number | undefined) ?? 0
  }

  private setMark(name: string, value: number, owner = this.label): void {
    this.catalogue.prepare("INSERT OR REPLACE INTO marks VALUES (?, ?, ?)").run(owner, name, value)
  }
}
