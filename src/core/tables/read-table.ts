import type { ColumnNames, TableRow } from "./columns"
import { jsonRows } from "./json-rows"
import { NOT_UTF8, type Lines } from "./lines"
import { looksLikeTable, tableRows } from "./table-rows"

export const INPUT_FORMATS = ["csv", "tsv", "jsonl", "text"] as const
export type InputFormat = (typeof INPUT_FORMATS)[number]

async function* textRows(lines: Lines): AsyncGenerator<object> {
  for (let line = await lines.peekFilled(); line; line = await lines.peekFilled()) {
    lines.skip(1)
    yield { line: line.number, text: line.text }
  }
}

const READERS: Record<InputFormat, (lines: Lines, names: ColumnNames) => AsyncGenerator<object>> = {
  csv: tableRows,
  tsv: tableRows,
  jsonl: jsonRows,
  text: textRows,
}

/** Null for a file with nothing in it. */
export async function guessFormat(fileName: string, lines: Lines, names: ColumnNames): Promise<InputFormat | null> {
  const first = await lines.peekFilled()
  if (!first) return null
  if (first.text.includes("\0")) throw new Error(NOT_UTF8)
  if (/\.(jsonl?|ndjson)$/i.test(fileName) || /^\s*(\[\s*)?(\{\s*"|[[{]\s*$)/.test(first.text)) return "jsonl"
  return !names.text || /\.(csv|tsv|tab)$/i.test(fileName) || looksLikeTable(lines, names) ? "csv" : "text"
}

/** Streams the named fields of a table, JSON Lines, a JSON array, or plain text with one `text` per line. */
export function readTable<Field extends string>(
  lines: Lines,
  format: InputFormat,
  names: ColumnNames<Field>,
): AsyncGenerator<TableRow<Field>> {
  return READERS[format](lines, names) as AsyncGenerator<TableRow<Field>>
}
