import { readdirSync, statSync } from "node:fs"
import { join } from "node:path"

import { messageOf } from "../../src/core/errors"
import { postRows } from "../../src/core/posts/post-rows"
import { MissingColumn, POST_COLUMNS, type ColumnNames, type TableRow } from "../../src/core/tables/columns"
import { Lines } from "../../src/core/tables/lines"
import { withTextColumn, type InputOptions } from "../../src/core/tables/read-table"
import { tell } from "../terminal/tell"
import { fileBytes, startsWith } from "./file-bytes"

export type { InputOptions }

const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  Z_BUF_ERROR: "its gzip data is cut off",
  Z_DATA_ERROR: "its gzip data is damaged",
}

export function fileFault(file: string, cause: unknown): Error {
  const message = FILE_FAULTS[(cause as NodeJS.ErrnoException).code ?? ""] ?? messageOf(cause)
  return new Error(`${file === "-" ? "standard input" : file}: ${message}`, { cause })
}

export const noticeOf = (file: string) => (message: string) => tell(fileFault(file, message).message)

export const fileLines = (file: string): Lines => new Lines(fileBytes(file), { notice: noticeOf(file) })

/** Streams what `read` makes of a user's file, or of standard input for "-". Errors name the file. */
export async function* readFileWith<T>(file: string, read: (lines: Lines) => AsyncIterable<T>): AsyncGenerator<T> {
  const lines = fileLines(file)
  try {
    yield* read(lines)
  } catch (cause) {
    throw fileFault(file, cause)
  } finally {
    await lines.close()
  }
}

export function withColumnHint(cause: unknown): unknown {
  const hint = "name the right one with --text-column, or use --input-format text for one post per line"
  return cause instanceof MissingColumn && cause.field === "text"
    ? new Error(`${cause.message}; ${hint}`, { cause })
    : cause
}

/** For an export's folder, the table in it that has this name. */
export function tableIn(path: string, name: "items" | "judgments"): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path
  const inside = readdirSync(path).find((file) => file.startsWith(`${name}.`))
  if (!inside) throw fileFault(path, `it is a folder, and no export, since it has no ${name} file`)
  return join(path, inside)
}

/** Streams the named fields of a table, of JSON or of Parquet. */
export async function* rowsIn<Field extends string>(
  file: string,
  lines: Lines,
  names: ColumnNames<Field>,
  options: InputOptions = {},
): AsyncGenerator<TableRow<Field>> {
  try {
    if (!(await startsWith(file, "PAR1"))) yield* postRows(file, lines, names, options)
    else yield* (await import("./parquet-rows")).parquetRows(file, withTextColumn(names, options))
  } catch (cause) {
    throw withColumnHint(cause)
  }
}

/** The same, with errors that name the file. */
export function fileRows<Field extends string>(
  file: string,
  names: ColumnNames<Field>,
  options: InputOptions = {},
): AsyncGenerator<TableRow<Field>> {
  return readFileWith(file, (lines) => rowsIn(file, lines, names, options))
}

/** Streams a file of posts or an export's items: text, id and language, and any further columns that the caller names. */
export function readRows<Extra extends string = never>(
  path: string,
  options: InputOptions = {},
  extra = {} as ColumnNames<Extra>,
): AsyncGenerator<TableRow<keyof typeof POST_COLUMNS | Extra>> {
  return fileRows(tableIn(path, "items"), { ...POST_COLUMNS, ...extra }, options)
}
