import type { ColumnNames, TableRow } from "./columns"
import { RowFault, untilFault, type Batches } from "./faults"
import { jsonRows } from "./json-rows"
import { IS_NOT_UTF8, NOT_UTF8, type Lines } from "./lines"
import { looksLikeTable, tableBatches } from "./table-rows"

export const INPUT_FORMATS = ["csv", "tsv", "jsonl", "text"] as const
export type InputFormat = (typeof INPUT_FORMATS)[number]

export async function* textBatches(lines: Lines): Batches<TableRow<"text">> {
  for await (const batch of lines.filledBatches())
    yield batch.map(({ number, text, undecodable }) =>
      undecodable ? new RowFault(number, IS_NOT_UTF8) : { line: number, text },
    )
}

/** Null for a file with nothing in it. */
export async function guessFormat(fileName: string, lines: Lines, names: ColumnNames): Promise<InputFormat | null> {
  const first = await lines.peekFilled()
  if (!first) return null
  if (first.text.includes("\0")) throw new Error(NOT_UTF8)
  if (/\.(jsonl?|ndjson)(\.gz)?$/i.test(fileName) || /^\s*(\[\s*)?(\{\s*"|[[{]\s*$)/.test(first.text)) return "jsonl"
  return !names.text || /\.(csv|tsv|tab)(\.gz)?$/i.test(fileName) || looksLikeTable(lines, names) ? "csv" : "text"
}

/** Streams the named fields of a table, JSON Lines, a JSON array, or plain text with one `text` per line. */
export function readTable<Field extends string>(
  lines: Lines,
  format: InputFormat,
  names: ColumnNames<Field>,
): AsyncGenerator<TableRow<Field>> {
  const rows =
    format === "jsonl"
      ? jsonRows(lines, names)
      : untilFault<object>(format === "text" ? textBatches(lines) : tableBatches(lines, names))
  return rows as AsyncGenerator<TableRow<Field>>
}
