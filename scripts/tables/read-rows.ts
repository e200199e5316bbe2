import { createReadStream } from "node:fs"

import { messageOf } from "../../src/core/errors"
import { MissingColumn, POST_COLUMNS, type ColumnNames, type TableRow } from "../../src/core/tables/columns"
import { Lines } from "../../src/core/tables/lines"
import { guessFormat, readTable, type InputFormat } from "../../src/core/tables/read-table"

export interface InputOptions {
  inputFormat?: InputFormat
  textColumn?: string
}

const FILE_FAULTS: Partial<Record<string, string>> = { ENOENT: "there is no such file", EISDIR: "it is a folder" }

export const fileBytes = (file: string): AsyncIterable<Uint8Array> =>
  file === "-" ? process.stdin : createReadStream(file)

export function fileFault(file: string, cause: unknown): Error {
  const message = FILE_FAULTS[(cause as NodeJS.ErrnoException).code ?? ""] ?? messageOf(cause)
  return new Error(`${file === "-" ? "standard input" : file}: ${message}`, { cause })
}

/** Streams what `read` makes of a user's file, or of standard input for "-". Errors name the file. */
export async function* readFileWith<T>(file: string, read: (lines: Lines) => AsyncIterable<T>): AsyncGenerator<T> {
  const lines = new Lines(fileBytes(file))
  try {
    yield* read(lines)
  } catch (cause) {
    throw fileFault(file, cause)
  } finally {
    await lines.close()
  }
}

/** Streams a file of posts: text, id and language, and any further columns that the caller names. */
export function readRows<Extra extends string = never>(
  file: string,
  { inputFormat, textColumn }: InputOptions = {},
  extra = {} as ColumnNames<Extra>,
): AsyncGenerator<TableRow<keyof typeof POST_COLUMNS | Extra>> {
  const names = { ...POST_COLUMNS, ...extra, ...(textColumn && { text: [textColumn] }) }
  return readFileWith(file, async function* (lines) {
    const guess = await guessFormat(file, lines, names)
    try {
      if (guess) yield* readTable(lines, inputFormat ?? (textColumn && guess === "text" ? "csv" : guess), names)
    } catch (cause) {
      if (!(cause instanceof MissingColumn)) throw cause
      const hint = "name the right one with --text-column, or use --input-format text for one post per line"
      throw new Error(`${cause.message}; ${hint}`, { cause })
    }
  })
}
