import { hash } from "node:crypto"
import { closeSync, existsSync, openSync } from "node:fs"

import Database from "better-sqlite3"

import { messageOf } from "../../src/core/errors"
import { APPLICATION_ID, MIGRATIONS } from "./schema"

type Value = string | number | boolean | null | undefined

const PRAGMAS = [
  "journal_mode = WAL",
  // A receipt promises that the judgment has reached the disk.
  "synchronous = FULL",
  "foreign_keys = ON",
  "secure_delete = ON",
  // Keeps copies of what is erased out of temporary files.
  "temp_store = MEMORY",
  "cache_size = -64000",
  "wal_autocheckpoint = 8000",
]

export const digestOf = (text: string): string => hash("sha256", text)

/** SQLite has no booleans. */
export const asBoolean = (stored: number | null): boolean | null => (stored === null ? null : stored === 1)

/** A campaign's database: one SQLite file, which the server and the commands can have open at once. */
export class Campaign {
  private readonly statements = new Map<string, Database.Statement>()

  private constructor(private readonly database: Database.Database) {
    const owner = database.pragma("application_id", { simple: true })
    if (owner !== APPLICATION_ID && this.get("SELECT 1 FROM sqlite_schema"))
      throw new Error("it is not a campaign's database")
    if (this.format() > MIGRATIONS.length) throw new Error("it was made by a later version of Kalbur")
    for (const pragma of PRAGMAS) database.pragma(pragma)
    if (this.format() === MIGRATIONS.length) return
    this.together(() => {
      for (const step of MIGRATIONS.slice(this.format())) database.exec(step)
      database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`)
    })
  }

  static open(file: string, { create = false } = {}): Campaign {
    try {
      if (!existsSync(file)) {
        if (!create) throw new Error("there is no such campaign; kalbur serve or kalbur campaign add starts one")
        closeSync(openSync(file, "a", 0o600))
      }
      return new Campaign(new Database(file, { timeout: 30_000 }))
    } catch (cause) {
      throw new Error(`${file}: ${messageOf(cause)}`, { cause })
    }
  }

  static inMemory(): Campaign {
    return new Campaign(new Database(":memory:"))
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.prepared(sql).run(bindable(values)).changes
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.prepared(sql).get(bindable(values)) as Row | undefined
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).all(bindable(values)) as Row[]
  }

  /** Runs as one transaction; inside another, it can fail alone. */
  together<T>(work: () => T): T {
    return this.database.transaction(work).immediate()
  }

  /** Reads from one moment of the database, without holding up writers. */
  snapshot<T>(read: () => T): T {
    return this.database.transaction(read).deferred()
  }

  /** Rewrites the file and empties its log, so that no deleted byte is left in either. */
  scrub(): void {
    this.database.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
  }

  close(): void {
    this.database.close()
  }

  private format(): number {
    return this.database.pragma("user_version", { simple: true }) as number
  }

  private prepared(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql)
    this.statements.set(sql, statement)
    return statement
  }
}

function bindable(values: Value[]): (string | number | null)[] {
  return values.map((value) => (typeof value === "boolean" ? Number(value) : (value ?? null)))
}
