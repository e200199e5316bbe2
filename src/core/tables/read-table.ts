import type { ColumnNames, TableRow } from "./columns"
import { RowFault, untilFault, type Batches } from "./faults"
import { jsonRows, type Flatten } from "./json-rows"
import { IS_NOT_UTF8, NOT_UTF8, type Lines } from "./lines"
import { looksLikeTable, tableBatches } from "./table-rows"

export const INPUT_FORMATS = ["csv", "tsv", "jsonl", "text"] as const
export type InputFormat = (typeof INPUT_FORMATS)[number]

export interface InputOptions {
  inputFormat?: InputFormat
  textColumn?: string
}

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
  flatten?: Flatten,
): AsyncGenerator<TableRow<Field>> {
  const rows =
    format === "jsonl"
      ? jsonRows(lines, names, flatten)
      : untilFault<object>(format === "text" ? textBatches(lines) : tableBatches(lines, names))
  return rows as AsyncGenerator<TableRow<Field>>
}

export const chosenFormat = (guess: InputFormat, { inputFormat, textColumn }: InputOptions): InputFormat =>
  inputFormat ?? (textColumn && guess === "text" ? "csv" : guess)

export const withTextColumn = <Names extends ColumnNames>(names: Names, { textColumn }: InputOptions): Names =>
  textColumn ? { ...names, text: [textColumn] } : names

/** The rows of a file in any of these formats, which is guessed unless the user has named it. */
export async function* tableRows<Field extends string>(
  fileName: string,
  lines: Lines,
  columns: ColumnNames<Field>,
  options: InputOptions = {},
  flatten?: Flatten,
): AsyncGenerator<TableRow<Field>> {
  const names = withTextColumn(columns, options)
  const guess = await guessFormat(fileName, lines, names)
  if (guess) yield* readTable(lines, chosenFormat(guess, options), names, flatten)
}
