import { cellsOf, wellFormedCells } from "./cells"
import { RowFault, untilFault, type Batches } from "./faults"
import { IS_NOT_UTF8, type Line, type Lines } from "./lines"

const MOST_LINES_IN_A_ROW = 100_000
const LONGEST_ROW_OF_LINES = 50_000_000
const MOST_CELLS = 1_000_000
const MOST_NOTICES = 3

export interface Layout {
  delimiter: string
  width: number
}

export interface TableRecord {
  cells: string[]
  line: number
}

function hasOddQuotes(text: string): boolean {
  let odd = false
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) odd = !odd
  return odd
}

const isTooWide = ({ text }: Line, delimiter: string): boolean =>
  text.length >= MOST_CELLS && text.split(delimiter, MOST_CELLS + 1).length > MOST_CELLS

const leavesCellOpen = (text: string, delimiter: string): boolean =>
  hasOddQuotes(text) && wellFormedCells(`${text}"`, delimiter) !== undefined

/** The lines from here to the one that closes the quoted cell which this line leaves open. */
async function quotedLines(lines: Lines, first: Line, { delimiter, width }: Layout): Promise<Line[] | undefined> {
  const spanned = [first]
  for (let size = 0; spanned.length < MOST_LINES_IN_A_ROW && size < LONGEST_ROW_OF_LINES;) {
    const line = await lines.peek(spanned.length)
    if (!line || isTooWide(line, delimiter)) break
    size += line.text.length
    // Many TSV files use no quoting. There the next line is a whole row, which a cell's second line is not.
    if (delimiter === "\t" && width > 1 && [first, line].every(({ text }) => text.split("\t").length >= width)) break
    spanned.push(line)
    if (hasOddQuotes(line.text)) return spanned
  }
  return undefined
}

const isFilled = (cell: string): boolean => cell.trim() !== ""

/**
 * The rows of a table, which may or may not use CSV quoting. Deciding row by row is what keeps a
 * stray quote in one post from swallowing the rows after it.
 */
export async function* recordBatches(lines: Lines, layout: Layout): Batches<TableRecord> {
  const { delimiter, width } = layout
  let notices = 0
  function recordOf(cells: string[], line: number, undecodable = false): TableRecord | RowFault {
    if (undecodable) return new RowFault(line, IS_NOT_UTF8)
    if (cells.length > width && cells.slice(width).some(isFilled)) {
      const advice = "put quotes round text that holds the separator"
      return new RowFault(line, `has ${cells.length} cells but the header has ${width}; ${advice}`)
    }
    if (cells.length < width && ++notices <= MOST_NOTICES) {
      lines.options.notice?.(
        `line ${line} has only ${cells.length} of ${width} cells; text with line breaks needs quotes round it`,
      )
    }
    return { cells, line }
  }

  while (await lines.peek()) {
    const batch = []
    let taken = 0
    for (const line of lines.arrived(Infinity)) {
      if (line.number <= taken) continue
      if (isTooWide(line, delimiter)) {
        lines.skip(1)
        batch.push(new RowFault(line.number, `has over ${MOST_CELLS.toLocaleString("en")} cells`))
        continue
      }
      const spanned = leavesCellOpen(line.text, delimiter) && (await quotedLines(lines, line, layout))
      const joined = spanned && wellFormedCells(spanned.map(({ text }) => text).join("\n"), delimiter)
      const own = joined ? spanned : [line]
      lines.skip(own.length)
      taken = line.number + own.length - 1
      const cells = joined || cellsOf(line.text, delimiter)
      const undecodable = own.some((part) => part.undecodable)
      // A row of bare separators is a spreadsheet's empty row; one with quotes was written on purpose.
      if (cells.some(isFilled) || line.text.includes('"')) batch.push(recordOf(cells, line.number, undecodable))
    }
    yield batch
  }
}

export const records = (lines: Lines, layout: Layout): AsyncGenerator<TableRecord> =>
  untilFault(recordBatches(lines, layout))
