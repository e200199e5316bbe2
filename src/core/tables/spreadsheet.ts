import { stringify } from "csv-stringify/browser/esm/sync"

export type Cell = string | number | boolean | null

/** A spreadsheet keeps 15 digits of a number, shows 12 or more as 1.2E+11, and drops leading zeros. */
const DIGITS_THAT_A_SPREADSHEET_CHANGES = /^(\d{12,}|0\d+)$/

type Rows = Partial<Record<string, Cell>>[]

/** Separated values in which no cell runs as a formula. */
export function separatedValues(rows: Rows, columns: string[], delimiter: string, header = true): string {
  return stringify(rows, { columns, delimiter, header, escape_formulas: true, cast: { boolean: String } })
}

/** CSV that a spreadsheet opens whole: letters by the byte order mark before the header, and ids by a leading apostrophe. */
export function spreadsheetCsv(rows: Rows, columns: string[], header = true): string {
  const guarded = (cell: Cell = null): Cell =>
    typeof cell === "string" && DIGITS_THAT_A_SPREADSHEET_CHANGES.test(cell) ? `'${cell}` : cell
  const cells = rows.map((row) => Object.fromEntries(columns.map((column) => [column, guarded(row[column])])))
  return (header ? "\uFEFF" : "") + separatedValues(cells, columns, ",", header)
}

/** A cell's text without the apostrophe that kept a spreadsheet from changing or running it. */
export function unguarded(cell: string): string {
  return cell[0] === "'" && /^'(\d+$|[=+\-@\t\r])/.test(cell) ? cell.slice(1) : cell
}
