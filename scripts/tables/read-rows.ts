import { messageOf } from "../../src/core/errors"
import { MissingColumn, POST_COLUMNS, type ColumnNames, type TableRow } from "../../src/core/tables/columns"
import { Lines } from "../../src/core/tables/lines"
import { guessFormat, readTable, type InputFormat } from "../../src/core/tables/read-table"
import { fileBytes } from "./file-bytes"

export interface InputOptions {
  inputFormat?: InputFormat
  textColumn?: string
}

const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  Z_BUF_ERROR: "its gzip data is cut off",
  Z_DATA_ERROR: "its gzip data is damaged",
}

export { fileBytes }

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

export const chosenFormat = (guess: InputFormat, { inputFormat, textColumn }: InputOptions): InputFormat =>
  inputFormat ?? (textColumn && guess === "text" ? "csv" : guess)

export function withColumnHint(cause: unknown): unknown {
  const hint = "name the right one with --text-column, or use --input-format text for one post per line"
  return cause instanceof MissingColumn ? new Error(`${cause.message}; ${hint}`, { cause }) : cause
}

/** Streams a file of posts: text, id and language, and any further columns that the caller names. */
export function readRows<Extra extends string = never>(
  file: string,
  options: InputOptions = {},
  extra = {} as ColumnNames<Extra>,
): AsyncGenerator<TableRow<keyof typeof POST_COLUMNS | Extra>> {
  const names = { ...POST_COLUMNS, ...extra, ...(options.textColumn && { text: [options.textColumn] }) }
  return readFileWith(file, async function* (lines) {
    const guess = await guessFormat(file, lines, names)
    try {
      if (guess) yield* readTable(lines, chosenFormat(guess, options), names)
    } catch (cause) {
      throw withColumnHint(cause)
    }
  })
}
