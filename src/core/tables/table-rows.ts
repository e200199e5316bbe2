import { cellsOf } from "./cells"
import { foundColumns, locateColumns, MissingColumn, type ColumnNames, type Columns, type TableRow } from "./columns"
import { RowFault, type Batches } from "./faults"
import type { Lines } from "./lines"
import { recordBatches } from "./records"
import { unguarded } from "./spreadsheet"

const DELIMITERS = ["\t", ",", ";", "|"]
/** Room for titles and notes above the header. */
const LINES_SEARCHED = 20
const LONGEST_HEADER = 20_000

/** A line read as if it were the header. */
interface Candidate {
  delimiter: string
  headings: string[]
  columns: Columns
  linesAbove: number
}

const filledCells = ({ headings }: Candidate): number => headings.filter((cell) => cell.trim()).length
const fieldCount = ({ columns }: Candidate): number => foundColumns(columns).length
const namesRequired = ({ columns }: Candidate): boolean => Object.values(columns)[0] !== undefined

function candidates(lines: Lines, names: ColumnNames): Candidate[] {
  return lines.arrived(LINES_SEARCHED).map((line, linesAbove) =>
    DELIMITERS.map((delimiter) => {
      const headings = cellsOf(line.text.slice(0, LONGEST_HEADER), delimiter)
      return { delimiter, headings, columns: locateColumns(headings, names), linesAbove }
    }).reduce((best, other) =>
      (fieldCount(other) - fieldCount(best) || other.headings.length - best.headings.length) > 0 ? other : best,
    ),
  )
}

/**
 * A title can be the word "Tweet", and so can a cell of data. So the header is the line that names
 * most fields; if it names the text alone, it must also be the first line that is wider than a title.
 */
function findHeader(all: Candidate[]): Candidate | undefined {
  const firstWide = all.find((candidate) => filledCells(candidate) > 1)
  return all
    .filter(
      (candidate) =>
        namesRequired(candidate) &&
        (fieldCount(candidate) > 1 || !firstWide || candidate.linesAbove <= firstWide.linesAbove),
    )
    .sort((a, b) => fieldCount(b) - fieldCount(a))[0]
}

/** For input with no telling name. Prose has commas too, so only a line that looks like headings counts. */
export function looksLikeTable(lines: Lines, names: ColumnNames): boolean {
  const all = candidates(lines, names)
  const [first, second] = all.filter((candidate) => filledCells(candidate) > 0)
  if (all.some((candidate) => namesRequired(candidate) && fieldCount(candidate) > 1)) return true
  if (!first) return false
  if (first.headings.length === 1) return namesRequired(first)
  const readsAsProse = first.delimiter !== "\t" && first.headings.slice(1).some((cell) => cell.startsWith(" "))
  const allNames = first.headings.every((cell) => /^[\p{L}\p{N}_-]*$/u.test(cell))
  return !readsAsProse && (namesRequired(first) || (allNames && (!second || second.delimiter === first.delimiter)))
}

export async function* tableBatches<Field extends string>(
  lines: Lines,
  names: ColumnNames<Field>,
): Batches<TableRow<Field>> {
  const all = candidates(lines, names)
  const header = findHeader(all)
  if (!header)
    throw new MissingColumn((all.find((candidate) => filledCells(candidate) > 1) ?? all[0])?.headings ?? [], names)

  lines.skip(header.linesAbove + 1)
  const { headings, columns } = header
  const width = headings.length
  const found = foundColumns(columns)
  // Whoever types a space after each separator does so in the header too.
  const spaced = width > 1 && headings.slice(1).every((heading) => heading.startsWith(" "))
  const tidy = (cell?: string): string | undefined => cell && unguarded(spaced ? cell.trim() : cell)
  // With one column there is no separator to find, and commas are part of the text.
  for await (const records of recordBatches(lines, { delimiter: width === 1 ? "\0" : header.delimiter, width })) {
    const rows = []
    for (const record of records) {
      if (record instanceof RowFault) rows.push(record)
      // Files joined end to end repeat their header.
      else if (width === 1 || headings.some((heading, at) => record.cells[at] !== heading)) {
        const row: Record<string, unknown> = { line: record.line }
        for (const [field, at] of found) row[field] = tidy(record.cells[at])
        rows.push(row)
      }
    }
    yield rows as (TableRow<Field> | RowFault)[]
  }
}
