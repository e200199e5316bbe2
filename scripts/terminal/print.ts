import { spreadsheetCsv } from "../../src/core/tables/spreadsheet"
import { sheetPrinter, type OutputFormat, type Printer } from "../score/output"

export const figure = (count: number): string => count.toLocaleString("en")

/** A sentence on a terminal, with the first count and those that are not zero, and JSON in a pipe. */
export function printCounts<Name extends string>(counts: Record<Name, number>, labels: Record<Name, string>): void {
  const names = (Object.keys(labels) as Name[]).filter((name, at) => at === 0 || counts[name] > 0)
  const sentence = names.map((name) => `${figure(counts[name])} ${labels[name]}`).join(", ")
  console.log(process.stdout.isTTY ? sentence : JSON.stringify(counts))
}

/** For a result that is several rows in a file, and a drawing of its own on a terminal. */
export function rowPrinters<Result>(
  columns: string[],
  rowsOf: (result: Result) => object[],
  drawn: (result: Result) => string,
): Record<OutputFormat, Printer<Result>> {
  const byRow = (printer: Printer<object>): Printer<Result> => ({
    heading: printer.heading,
    line: (result) =>
      rowsOf(result)
        .map((row) => printer.line(row))
        .join(""),
  })
  return {
    jsonl: byRow({ heading: "", line: (row) => `${JSON.stringify(row)}\n` }),
    csv: byRow({ heading: spreadsheetCsv([], columns), line: (row) => spreadsheetCsv([row], columns, false) }),
    tsv: byRow(sheetPrinter("\t", columns)),
    table: { heading: "", line: drawn },
  }
}
