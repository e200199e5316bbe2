import { rm } from "node:fs/promises"
import { availableParallelism } from "node:os"

import { connect, Index, MatchQuery, Session, type Table } from "@lancedb/lancedb"

import { messageOf } from "../../../src/core/errors"
import type { Hit } from "../../../src/core/selection/ranking"
import type { Engine, KeyedText } from "./engine"
import { KeySet } from "./key-set"
import { SCHEMA, WordColumns } from "./word-columns"

const MB_PER_BUILDER = 256
const CACHE_BYTES = 384n << 20n
const MOST_BUILDERS = 2
/** New texts are searched by reading them all. Merging them in rewrites the whole index, at about this cost per text. */
const MERGE_COST_IN_READS = 2
/** Until a merge, scores rest on the earlier word counts. Up to this size a merge is quick, so no search goes without. */
const ALWAYS_MERGED = 1_000_000
/** An import leaves up to this share of the texts unmerged, so that many small imports stay linear. */
const MOST_UNMERGED = 0.05

// Lance has no other way to set these. Left alone, it builds on one core of two and takes 2 GB for each.
process.env.LANCE_CPU_THREADS ??= String(availableParallelism())
process.env.LANCE_FTS_NUM_SHARDS ??= String(MOST_BUILDERS)
process.env.LANCE_FTS_PARTITION_SIZE ??= String(MB_PER_BUILDER)

const WORDS_AS_GIVEN = {
  baseTokenizer: "whitespace",
  maxTokenLength: 255,
  withPosition: false,
  lowercase: false,
  stem: false,
  removeStopWords: false,
  asciiFolding: false,
} as const

async function openTable(folder: string): Promise<Table> {
  try {
    const connection = await connect(folder, { session: new Session(CACHE_BYTES, CACHE_BYTES / 8n) })
    return await connection.createEmptyTable("texts", SCHEMA, { existOk: true })
  } catch (cause) {
    throw new Error(`cannot open the index; delete ${folder} to have it made again (${messageOf(cause)})`, { cause })
  }
}

export class LanceEngine implements Engine {
  readonly name = "lancedb"
  private readonly unsaved = new WordColumns()
  private held: KeySet | undefined
  private searchable = false

  private constructor(
    private readonly folder: string,
    private table: Table,
  ) {}

  static async open(folder: string): Promise<LanceEngine> {
    return new LanceEngine(folder, await openTable(folder))
  }

  count(): Promise<number> {
    return this.table.countRows()
  }

  async add(texts: KeyedText[]): Promise<void> {
    this.held ??= await this.heldKeys()
    for (const [key, text] of texts) if (this.held.add(key)) this.unsaved.push(key, text)
  }

  async save(): Promise<void> {
    if (this.unsaved.length > 0) await this.table.add(this.unsaved.take())
  }

  async remove(keys: number[]): Promise<void> {
    await this.table.delete(`key IN (${keys.map((key) => `${key}.0`).join()})`)
    this.held = undefined
  }

  async prepare(searches: number): Promise<void> {
    this.held = undefined
    this.searchable = (await this.count()) > 0
    if (!this.searchable) return
    const stats = await this.table.indexStats("words_idx")
    if (!stats) return this.table.createIndex("words", { config: Index.fts(WORDS_AS_GIVEN) })
    const unmerged = stats.numUnindexedRows / stats.numIndexedRows
    const mayWait =
      searches === 0 || (stats.numIndexedRows > ALWAYS_MERGED && unmerged * searches < MERGE_COST_IN_READS)
    // The corpus's lock keeps other processes out, so old versions can go at once.
    if (unmerged > (mayWait ? MOST_UNMERGED : 0))
      await this.table.optimize({ cleanupOlderThan: new Date(), deleteUnverified: true })
  }

  async search(words: string[], depth: number): Promise<Hit[]> {
    if (!this.searchable) return []
    const query = this.table.query().fullTextSearch(new MatchQuery(words.join(" "), "words"))
    const found = await query.select(["key", "_score"]).limit(depth).toArrow()
    // With no rows there are no columns either.
    if (found.numRows === 0) return []
    const scores = found.getChild("_score")?.toArray() as Float32Array
    return Array.from(found.getChild("key")?.toArray() as Float64Array, (key, at) => ({ key, score: scores[at] ?? 0 }))
  }

  /** Lance only marks deleted rows until a tenth of a file has gone. */
  async purge(): Promise<void> {
    this.table.close()
    await rm(this.folder, { recursive: true })
    this.table = await openTable(this.folder)
    this.held = undefined
  }

  private async heldKeys(): Promise<KeySet> {
    const held = new KeySet()
    for await (const batch of this.table.query().select(["key"]))
      for (const key of batch.getChild("key")?.toArray() as Float64Array) held.add(key)
    return held
  }
}
