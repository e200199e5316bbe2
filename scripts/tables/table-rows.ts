import { FIELDS, locateColumns, missingTextColumn, type ColumnNames, type InputRow } from "./columns"
import type { Line, Lines } from "./lines"
import { cellsOf, records } from "./records"

const DELIMITERS = ["\t", ",", ";", "|"]
/** Room for titles and notes above the header. */
const LINES_SEARCHED = 20
const LONGEST_HEADER = 20_000

interface Header {
  delimiter: string
  headings: string[]
  linesAbove: number
}

function splitHeader(line: Line, linesAbove: number): Header {
  const text = line.text.slice(0, LONGEST_HEADER)
  return DELIMITERS.map((delimiter) => ({ delimiter, headings: cellsOf(text, delimiter), linesAbove })).reduce(
    (best, header) => (header.headings.length > best.headings.length ? header : best),
  )
}

function candidates(lines: Lines): Header[] {
  return lines.arrived(LINES_SEARCHED).map(splitHeader)
}

const namesText = (header: Header, names: ColumnNames): boolean =>
  locateColumns(header.headings, names).text !== undefined

/** For input with no telling name. Prose has commas too, so the cells must look like headings. */
export function looksLikeTable(lines: Lines, names: ColumnNames): boolean {
  const all = candidates(lines)
  const isHeading = (cell: string): boolean => /^[\p{L}\p{N}_-]*$/u.test(cell)
  return all.some((header, at) => {
    const { headings, delimiter } = header
    if (headings.length === 1) return at === 0 && namesText(header, names)
    const next = all.slice(at + 1).find((below) => below.headings.join("").trim())
    const nextFits = !next || next.delimiter === delimiter
    if (namesText(header, names))
      return headings.every(isHeading) || (nextFits && headings.every((cell) => cell.length <= 30))
    return at === 0 && nextFits && headings.every(isHeading)
  })
}

export async function* tableRows(lines: Lines, names: ColumnNames): AsyncGenerator<InputRow> {
  const all = candidates(lines)
  const named = all.filter((header) => namesText(header, names))
  const fieldCount = ({ headings }: Header): number =>
    Object.values(locateColumns(headings, names)).filter((at) => at !== undefined).length
  // A title can be the word "Tweet", but the header names more fields.
  const header = named.toSorted((a, b) => fieldCount(b) - fieldCount(a))[0]
  if (!header)
    throw missingTextColumn((all.find(({ headings }) => headings.length > 1) ?? all[0])?.headings ?? [], names)

  lines.skip(header.linesAbove + 1)
  const columns = locateColumns(header.headings, names)
  const width = header.headings.length
  // With one column there is no separator to find, and commas are part of the text.
  for await (const { cells, line } of records(lines, { delimiter: width === 1 ? "\0" : header.delimiter, width })) {
    // Files joined end to end repeat their header.
    if (width > 1 && header.headings.every((heading, at) => cells[at] === heading)) continue
    yield { line, ...Object.fromEntries(FIELDS.map((field) => [field, cells[columns[field] ?? -1]])) }
  }
}
