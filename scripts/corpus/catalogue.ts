import { mkdirSync, rmSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"

import Database from "better-sqlite3"

import { tell } from "../terminal/tell"
import { postsFile, WAIT_FOR_WRITER_MS } from "./database"
import { INDEX_FORMAT } from "./engines/engine"

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS copies (textKey INTEGER, seq INTEGER, PRIMARY KEY (textKey, seq)) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS marks (owner TEXT, name TEXT, value INTEGER, PRIMARY KEY (owner, name)) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS seen (only INTEGER PRIMARY KEY, upTo INTEGER, token INTEGER);
`
const LOCK_POLL_MS = 200
const POLLS_BEFORE_NOTICE = 10

const indexFolder = (corpus: string): string => join(corpus, `index-${INDEX_FORMAT}`)
export const lanceFolder = (corpus: string): string => join(indexFolder(corpus), "lance")

/** The system drops this lock when its process ends, however it ends. */
async function lock(database: Database.Database): Promise<void> {
  for (let polls = 1; ; polls++) {
    try {
      database.exec("BEGIN EXCLUSIVE; PRAGMA main.locking_mode = EXCLUSIVE; COMMIT")
      return
    } catch (error) {
      if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error
    }
    if (polls === POLLS_BEFORE_NOTICE) tell("waiting for another command to finish with the index")
    await sleep(LOCK_POLL_MS)
  }
}

const LAST_SEQ = "(SELECT CAST(value AS INTEGER) FROM notes WHERE name = 'lastSeq')"
const runAt = (seq: string): string =>
  `(SELECT token FROM runs WHERE firstSeq <= ${seq} ORDER BY firstSeq DESC LIMIT 1)`

/** Notes the corpus as it is now, before anything that is made from it is saved. */
export function noteCorpus(catalogue: Database.Database): void {
  catalogue.exec(`INSERT OR REPLACE INTO seen VALUES (1, ${LAST_SEQ}, ${runAt(LAST_SEQ)})`)
}

/** The posts may have been replaced, or restored from a backup, since the index was made. */
function forgetIfStale(catalogue: Database.Database, corpus: string): void {
  const stale = catalogue.prepare(`
    SELECT 1 FROM seen WHERE upTo > ifnull(${LAST_SEQ}, 0) OR token IS NOT ${runAt("upTo")}
    UNION SELECT 1 FROM marks WHERE name = 'removal' AND value > (SELECT ifnull(max(number), 0) FROM removedTexts)`)
  if (!stale.get()) return
  tell("the index was made from other posts than the corpus now has, so it is made again")
  rmSync(lanceFolder(corpus), { recursive: true, force: true })
  catalogue.exec("BEGIN; DELETE FROM copies; UPDATE marks SET value = 0; DELETE FROM seen; COMMIT")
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
  forgetIfStale(database, corpus)
  return database
}
