import { parse } from "csv-parse/browser/esm/sync"

import type { Lines } from "./lines"

const MOST_LINES_IN_A_ROW = 100_000
const MOST_NOTICES = 3

export interface Layout {
  delimiter: string
  width: number
}

function parseRow(text: string, delimiter: string, lenient: boolean): string[] | undefined {
  try {
    const rows = parse(text, { delimiter, relax_quotes: lenient, trim: delimiter !== "\t" })
    return rows.length === 1 ? rows[0] : undefined
  } catch {
    return undefined
  }
}

/** One line's cells. A quote that opens no well-formed cell is part of the text. */
export function cellsOf(text: string, delimiter: string): string[] {
  return (text.includes('"') && parseRow(text, delimiter, delimiter !== "\t")) || text.split(delimiter)
}

const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0

/** The lines from here to the one that closes a quoted cell, if this line leaves one open. */
async function quotedLines(lines: Lines, first: string, { delimiter, width }: Layout): Promise<string[] | undefined> {
  if (!hasOddQuotes(first) || !parseRow(`${first}"`, delimiter, false)) return undefined
  const texts = [first]
  for (let open = true; open; open = open !== hasOddQuotes(texts.at(-1) ?? "")) {
    const line = texts.length < MOST_LINES_IN_A_ROW ? await lines.peek(texts.length) : undefined
    if (!line) return undefined
    // Many TSV files use no quoting. There the next line is a whole row, which a cell's second line is not.
    if (delimiter === "\t" && width > 1 && [first, line.text].every((text) => text.split("\t").length >= width))
      return undefined
    texts.push(line.text)
  }
  return texts
}

/**
 * The rows of a table, which may or may not use CSV quoting. Deciding row by row is what keeps a
 * stray quote in one post from swallowing the rows after it.
 */
export async function* records(lines: Lines, layout: Layout): AsyncGenerator<{ cells: string[]; line: number }> {
  let notices = 0
  for (let line = await lines.peekFilled(); line; line = await lines.peekFilled()) {
    const spanned = await quotedLines(lines, line.text, layout)
    const joined = spanned && parseRow(spanned.join("\n"), layout.delimiter, false)
    lines.skip(joined ? spanned.length : 1)
    const cells = joined ?? cellsOf(line.text, layout.delimiter)
    if (cells.slice(layout.width).some((cell) => cell.trim())) {
      throw new Error(
        `line ${line.number} has ${cells.length} cells but the header has ${layout.width}; put quotes round text that holds the separator`,
      )
    }
    // A row of bare separators is a spreadsheet's empty row; one with quotes was written on purpose.
    if (!line.text.includes('"') && !cells.some((cell) => cell.trim())) continue
    if (cells.length < layout.width && ++notices <= MOST_NOTICES) {
      console.error(
        `kalbur: line ${line.number} has only ${cells.length} of ${layout.width} cells; text with line breaks needs quotes round it`,
      )
    }
    yield { cells, line: line.number }
  }
}
