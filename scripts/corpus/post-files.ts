import { existsSync } from "node:fs"
import { stat } from "node:fs/promises"
import { dirname, join } from "node:path"

import { Archive, archivePart } from "../../src/core/posts/archive"
import type { Entry } from "../../src/core/posts/entry"
import { columnsFor, readPosts, type PostOptions } from "../../src/core/posts/read-posts"
import { Lines } from "../../src/core/tables/lines"
import { chosenFormat, guessFormat } from "../../src/core/tables/read-table"
import { fileFault, noticeOf, withColumnHint, type InputOptions } from "../tables/read-rows"
import { fileSource, folderSources, holdsPosts, isCompanion, zipSources, type Source } from "./archive-files"

export interface FileEntries {
  /** As messages name it. */
  name: string
  entries: Entry[]
}

const OTHER_KINDS: [RegExp, string][] = [
  [/\.(xlsx?|ods|numbers)$/i, "it is a spreadsheet; save it as CSV UTF-8, with the ids as text"],
  [
    /\.(tar|tgz|tar\.gz|bz2|xz|zst|7z|rar)$/i,
    "only gzip is unpacked; unpack it first, or pipe it in and name the file -",
  ],
  [/\.parquet$/i, "Parquet is not read; save it as JSON Lines or CSV"],
]

async function* reading(source: Source, read: (lines: Lines) => AsyncIterable<Entry[]>): AsyncGenerator<FileEntries> {
  const lines = new Lines(await source.bytes(), { keepUndecodable: true, notice: noticeOf(source.name) })
  const name = source.name === "-" ? "standard input" : source.name
  try {
    for await (const entries of read(lines)) yield { name, entries }
  } catch (cause) {
    throw fileFault(source.name, withColumnHint(cause))
  } finally {
    await lines.close()
  }
}

async function archiveAmong(sources: Source[]): Promise<Archive> {
  const archive = new Archive()
  for (const source of sources.filter(isCompanion)) {
    await archive.readCompanion(new Lines(await source.bytes())).catch((cause: unknown) => {
      throw fileFault(source.name, cause)
    })
  }
  return archive
}

async function* archiveEntries(path: string, sources: Source[]): AsyncGenerator<FileEntries> {
  if (!sources.some(holdsPosts))
    throw fileFault(path, "it is not an account archive, having no data/tweets.js; name the files of posts themselves")
  const archive = await archiveAmong(sources)
  for (const source of sources.filter(holdsPosts)) yield* reading(source, (lines) => archive.readPosts(lines))
}

async function* fileEntries(file: string, lines: Lines, options: PostOptions & InputOptions): AsyncGenerator<Entry[]> {
  const notice = noticeOf(file)
  const part = archivePart((await lines.peekFilled())?.text ?? "")
  if (part === "tweets" || part === "tweet") {
    yield* (await archiveAmong(file === "-" ? [] : await folderSources(dirname(file)))).readPosts(lines)
  } else if (part)
    notice(`this part of an archive is no list of posts; tweets.js is, and the parts that it needs are found beside it`)
  else {
    const guess = await guessFormat(file, lines, columnsFor(options))
    // A file cut from a longer one starts in the middle of a line.
    const nextIsJson = guess === "text" && /^\{".*\}$/s.test(lines.arrived(2)[1]?.text ?? "")
    if (guess) yield* readPosts(lines, chosenFormat(nextIsJson ? "jsonl" : guess, options), { ...options, notice })
    else notice("it is empty")
  }
}

/** Refuses a missing or unreadable kind of file before anything is imported. */
export async function checkInput(path: string): Promise<void> {
  const fault = OTHER_KINDS.find(([name]) => name.test(path))?.[1]
  if (fault) throw fileFault(path, fault)
  if (path !== "-") await stat(path).catch((cause: unknown) => Promise.reject(fileFault(path, cause)))
}

/** What a file, an account archive's folder or zip, or standard input for "-" has to say. */
export async function* readInput(path: string, options: PostOptions & InputOptions): AsyncGenerator<FileEntries> {
  if (path !== "-" && (await stat(path)).isDirectory()) {
    yield* archiveEntries(path, await folderSources(existsSync(join(path, "data")) ? join(path, "data") : path))
  } else if (/\.zip$/i.test(path)) {
    const zip = await zipSources(path).catch((cause: unknown) => Promise.reject(fileFault(path, cause)))
    try {
      yield* archiveEntries(path, zip.sources)
    } finally {
      zip.close()
    }
  } else yield* reading(fileSource(path), (lines) => fileEntries(path, lines, options))
}
