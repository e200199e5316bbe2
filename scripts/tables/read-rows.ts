import { extname } from "node:path"

import { messageOf } from "../../src/core/errors"
import { columnNames, type ColumnNames, type InputRow } from "./columns"
import { jsonRows } from "./json-rows"
import { Lines } from "./lines"
import { looksLikeTable, tableRows } from "./table-rows"

export const INPUT_FORMATS = ["csv", "tsv", "jsonl", "text"] as const
type InputFormat = (typeof INPUT_FORMATS)[number]

export interface InputOptions {
  inputFormat?: InputFormat
  textColumn?: string
}

async function* textRows(lines: Lines): AsyncGenerator<InputRow> {
  for (let line = await lines.peekFilled(); line; line = await lines.peekFilled()) {
    lines.skip(1)
    yield { line: line.number, text: line.text }
  }
}

const READERS: Record<InputFormat, (lines: Lines, names: ColumnNames) => AsyncGenerator<InputRow>> = {
  csv: tableRows,
  tsv: tableRows,
  jsonl: jsonRows,
  text: textRows,
}

function guessFormat(file: string, lines: Lines, options: InputOptions): InputFormat {
  const extension = extname(file).toLowerCase()
  const start = lines.arrived(1)[0]?.text ?? ""
  if (/^\.(jsonl?|ndjson)$/.test(extension) || /^\s*(\[\s*)?(\{\s*"|[[{]\s*$)/.test(start)) return "jsonl"
  const isTable = /^\.(csv|tsv|tab)$/.test(extension) || options.textColumn || looksLikeTable(lines, columnNames())
  return isTable ? "csv" : "text"
}

/** Streams the rows of a user's file, or of standard input for "-". Errors name the file. */
export async function* readRows(file: string, options: InputOptions = {}): AsyncGenerator<InputRow> {
  const lines = new Lines(file)
  try {
    const first = await lines.peekFilled()
    if (!first) return
    if (first.text.includes("\0")) throw new Error('it is not UTF-8 text; save it as UTF-8 (in Excel, "CSV UTF-8")')
    yield* READERS[options.inputFormat ?? guessFormat(file, lines, options)](lines, columnNames(options.textColumn))
  } catch (cause) {
    throw new Error(`${file === "-" ? "standard input" : file}: ${messageOf(cause)}`, { cause })
  } finally {
    await lines.close()
  }
}
