import { existsSync, mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"

import Database from "better-sqlite3"

import { messageOf } from "../../src/core/errors"

const FORMAT = 1
/** An erasure searches the whole corpus, and other writers wait for it. */
export const WAIT_FOR_WRITER_MS = 30 * 60_000

// A seq is never used twice, so "all after this seq" is what the index still lacks.
// Each process that adds posts notes a run, by which an index tells its own corpus from a restored or replaced one.
const SCHEMA = `
  CREATE TABLE posts (
    seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, textKey INTEGER NOT NULL, lang TEXT, time INTEGER,
    authorId TEXT, handle TEXT COLLATE NOCASE,
    originalId TEXT, originalAuthorId TEXT, originalHandle TEXT COLLATE NOCASE, text TEXT NOT NULL
  );
  CREATE INDEX reposts ON posts (originalId) WHERE originalId IS NOT NULL;
  CREATE INDEX blueskyAuthors ON posts (authorId) WHERE authorId >= 'did:';
  CREATE TABLE deletedPosts (id TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE erasedAuthors (name TEXT PRIMARY KEY COLLATE NOCASE) WITHOUT ROWID;
  CREATE TABLE removedTexts (number INTEGER PRIMARY KEY, textKey INTEGER NOT NULL);
  CREATE TRIGGER noteRemoval AFTER DELETE ON posts BEGIN INSERT INTO removedTexts (textKey) VALUES (old.textKey); END;
  CREATE TABLE runs (firstSeq INTEGER PRIMARY KEY, token INTEGER NOT NULL DEFAULT (random() >> 16));
  CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
  INSERT INTO notes VALUES ('id', lower(hex(randomblob(8))));
  PRAGMA user_version = ${FORMAT};
`

export const postsFile = (folder: string): string => join(folder, "posts.sqlite")

function prepare(database: Database.Database): void {
  const format = (): number => database.pragma("user_version", { simple: true }) as number
  if (format() > FORMAT) throw new Error(`its format is ${format()}, which needs a later release of Kalbur`)
  database.pragma("page_size = 8192")
  database.pragma("journal_mode = WAL")
  database.pragma("synchronous = NORMAL")
  database.pragma("secure_delete = ON")
  database.pragma("cache_size = -65536")
  if (format() === 0) database.transaction(() => format() === 0 && database.exec(SCHEMA)).immediate()
}

/** The file that holds a corpus's posts. Any number of processes may have it open. */
export function openDatabase(folder: string, create: boolean): Database.Database {
  if (!create && !existsSync(postsFile(folder)))
    throw new Error(`there is no corpus in ${folder}; make one with kalbur import or kalbur crawl`)
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    if (!existsSync(postsFile(folder))) writeFileSync(postsFile(folder), "", { flag: "a", mode: 0o600 })
    const database = new Database(postsFile(folder), { timeout: WAIT_FOR_WRITER_MS })
    prepare(database)
    return database
  } catch (cause) {
    throw new Error(`cannot open the corpus in ${folder}: ${messageOf(cause)}`, { cause })
  }
}
