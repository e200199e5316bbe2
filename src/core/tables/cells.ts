import { parse } from "csv-parse/browser/esm/sync"

/** Where the quoted cell that opens at `start` closes, or -1. */
function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start + 1)
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at
}

/** The cells of a row that follows RFC 4180. The library is built for whole files, and takes 20 times as long on one row. */
export function wellFormedCells(text: string, delimiter: string): string[] | undefined {
  const trimmed = (part: string): string => (delimiter === "\t" ? part : part.trim())
  const cellEnd = (from: number): number => (text.indexOf(delimiter, from) + 1 || text.length + 1) - 1
  const cells = []
  for (let start = 0, end: number; start <= text.length; start = end + 1) {
    const cell = trimmed(text.slice(start, (end = cellEnd(start))))
    if (cell.startsWith('"')) {
      const open = text.indexOf('"', start)
      const close = closingQuote(text, open)
      if (close < 0 || trimmed(text.slice(close + 1, (end = cellEnd(close)))) !== "") return undefined
      cells.push(text.slice(open + 1, close).replaceAll('""', '"'))
    } else if (cell.includes('"')) return undefined
    else cells.push(cell)
  }
  return cells
}

function looselyQuotedCells(text: string, delimiter: string): string[] | undefined {
  try {
    return delimiter === "\t" ? undefined : parse(text, { delimiter, relax_quotes: true, trim: true })[0]
  } catch {
    return undefined
  }
}

/** One line's cells. A quote that opens no well-formed cell is part of the text. */
export function cellsOf(text: string, delimiter: string): string[] {
  const quoted = text.includes('"') && (wellFormedCells(text, delimiter) ?? looselyQuotedCells(text, delimiter))
  return quoted || text.split(delimiter)
}
