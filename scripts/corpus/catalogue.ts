import { mkdirSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"

import Database from "better-sqlite3"

import { postsFile, WAIT_FOR_WRITER_MS } from "./database"
import { INDEX_FORMAT } from "./engines/engine"

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS copies (textKey INTEGER, seq INTEGER, PRIMARY KEY (textKey, seq)) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS marks (owner TEXT, name TEXT, value INTEGER, PRIMARY KEY (owner, name)) WITHOUT ROWID;
`
const LOCK_POLL_MS = 200
const POLLS_BEFORE_NOTICE = 10

export const indexFolder = (corpus: string): string => join(corpus, `index-${INDEX_FORMAT}`)

/** The system drops this lock when its process ends, however it ends. */
async function lock(database: Database.Database): Promise<void> {
  for (let polls = 1; ; polls++) {
    try {
      database.exec("BEGIN EXCLUSIVE; PRAGMA main.locking_mode = EXCLUSIVE; COMMIT")
      return
    } catch (error) {
      if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error
    }
    if (polls === POLLS_BEFORE_NOTICE) console.error("kalbur: waiting for another command to finish with the index")
    await sleep(LOCK_POLL_MS)
  }
}

/**
 * Which posts share each text, and how far each engine has got, with the corpus attached for reading.
 * It can be made again from the posts. One process has it at a time, and with it the engines.
 */
export async function openCatalogue(corpus: string): Promise<Database.Database> {
  mkdirSync(indexFolder(corpus), { recursive: true })
  const database = new Database(join(indexFolder(corpus), "catalogue.sqlite"), { timeout: 0 })
  await lock(database)
  database.exec(`PRAGMA busy_timeout = ${WAIT_FOR_WRITER_MS}; PRAGMA main.journal_mode = TRUNCATE; ${SCHEMA}`)
  database.prepare("ATTACH ? AS corpus").run(postsFile(corpus))
  return database
}
