import { once } from "node:events"

import { stringify } from "csv-stringify/sync"

export const OUTPUT_FORMATS = ["jsonl", "csv", "tsv", "table"] as const
export type OutputFormat = (typeof OUTPUT_FORMATS)[number]

export interface Result {
  rank?: number
  id: string
  lang: string | null
  score: number | null
  flagged: boolean
  reason?: string
  partial?: true
}

const ID_WIDTH = 19

function tableLine(
  rank: string | undefined,
  id: string,
  lang: string,
  score: string,
  mark: string,
  text: string,
): string {
  const cells = [
    ...(rank === undefined ? [] : [rank.padStart(5)]),
    id.padEnd(ID_WIDTH),
    lang.padEnd(4),
    score.padStart(5),
    mark.padEnd(20),
    text,
  ]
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

function spreadsheet(delimiter: string, ranked: boolean): Printer {
  const columns = [...(ranked ? ["rank"] : []), "id", "lang", "score", "flagged", "reason", "partial"]
  const options = { delimiter, columns, escape_formulas: true, cast: { boolean: String } }
  return { heading: `${columns.join(delimiter)}\n`, line: (result) => stringify([result], options) }
}

interface Printer {
  heading: string
  line(result: Result, text: string): string
}

const PRINTERS: Record<OutputFormat, (ranked: boolean) => Printer> = {
  jsonl: () => ({ heading: "", line: (result) => `${JSON.stringify(result)}\n` }),
  csv: (ranked) => spreadsheet(",", ranked),
  tsv: (ranked) => spreadsheet("\t", ranked),
  table: (ranked) => ({
    heading: tableLine(ranked ? "rank" : undefined, "id", "lang", "score", "", "text"),
    line: ({ rank, id, lang, score, flagged, reason }, text) =>
      tableLine(
        rank?.toString(),
        id,
        lang ?? "",
        score?.toFixed(2) ?? "",
        reason ?? (flagged ? "worth checking" : ""),
        text,
      ),
  }),
}

/** Prints results to standard output: a table on a terminal, JSON Lines in a pipe. */
export function resultPrinter(
  format: OutputFormat | undefined,
  ranked: boolean,
): (result: Result, text: string) => Promise<void> {
  const printer = PRINTERS[format ?? (process.stdout.isTTY ? "table" : "jsonl")](ranked)
  let { heading } = printer
  return async (result, text) => {
    const hasRoom = process.stdout.write(heading + printer.line(result, text))
    heading = ""
    if (!hasRoom) await once(process.stdout, "drain")
  }
}
