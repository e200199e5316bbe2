import { once } from "node:events"

import { separatedValues } from "../../src/core/tables/spreadsheet"

export const OUTPUT_FORMATS = ["jsonl", "csv", "tsv", "table"] as const
export type OutputFormat = (typeof OUTPUT_FORMATS)[number]

export interface Printer<Row> {
  heading: string
  line(row: Row): string
}

export interface Result {
  rank?: number
  id: string
  lang: string | null
  score: number | null
  flagged: boolean
  reason?: string
  partial?: true
  /** Of a sentence, which the user could not look up by its id. */
  speaker?: string
  text?: string
}

/** A result, with the text that a terminal shows beside it. */
type Shown = { result: Result; text: string }

const ID_WIDTH = 19

export function terminalLine(cells: string[]): string {
  // Control characters in a post must not reach the terminal as commands.
  const line = cells
    .join("  ")
    .slice(0, 400)
    .replace(/[\p{Cc}\p{Bidi_Control}]+/gu, " ")
  return `${[...line]
    .slice(0, process.stdout.columns || 160)
    .join("")
    .trimEnd()}\n`
}

export function sheetPrinter(delimiter: string, columns: string[]): Printer<object> {
  return {
    heading: separatedValues([], columns, delimiter),
    line: (row) => separatedValues([row], columns, delimiter, false),
  }
}

/** Prints rows to standard output: a table on a terminal, JSON Lines in a pipe. */
export function printerOf<Row>(
  printers: Record<OutputFormat, Printer<Row>>,
  format: OutputFormat | undefined,
): (row: Row) => Promise<void> {
  const printer = printers[format ?? (process.stdout.isTTY ? "table" : "jsonl")]
  let { heading } = printer
  return async (row) => {
    const hasRoom = process.stdout.write(heading + printer.line(row))
    heading = ""
    if (!hasRoom) await once(process.stdout, "drain")
  }
}

export function resultPrinter(
  format: OutputFormat | undefined,
  { ranked = false, sentences = false },
): (shown: Shown) => Promise<void> {
  const columns = ["id", "lang", "score", "flagged", "reason", "partial", ...(sentences ? ["speaker", "text"] : [])]
  function sheet(delimiter: string): Printer<Shown> {
    const printer = sheetPrinter(delimiter, ranked ? ["rank", ...columns] : columns)
    return { ...printer, line: ({ result }) => printer.line(result) }
  }
  const tableLine = (rank: string, id: string, lang: string, score: string, mark: string, text: string): string =>
    terminalLine([
      ...(ranked ? [rank.padStart(5)] : []),
      id.padEnd(sentences ? 5 : ID_WIDTH),
      lang.padEnd(4),
      score.padStart(5),
      mark.padEnd(20),
      text,
    ])
  const table: Printer<Shown> = {
    heading: tableLine("rank", "id", "lang", "score", "", "text"),
    line({ result: { rank, id, lang, score, flagged, reason, speaker }, text }) {
      const mark = reason ?? (flagged ? "worth checking" : "")
      return tableLine(
        String(rank),
        id,
        lang ?? "",
        score?.toFixed(2) ?? "",
        mark,
        speaker ? `${speaker}: ${text}` : text,
      )
    },
  }
  const jsonl: Printer<Shown> = { heading: "", line: ({ result }) => `${JSON.stringify(result)}\n` }
  return printerOf({ jsonl, csv: sheet(","), tsv: sheet("\t"), table }, format)
}
