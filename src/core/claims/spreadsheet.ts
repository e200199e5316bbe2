import { stringify } from "csv-stringify/browser/esm/sync"

import { messageOf } from "../errors"
import { MissingColumn, type ColumnNames } from "../tables/columns"
import { Lines } from "../tables/lines"
import { claimRows, type ClaimRow } from "./claim-rows"

const LARGEST_SPREADSHEET = 100_000_000
const LARGEST_UNPACKED = 500_000_000
const MOST_CELLS = 20_000_000
const FILLED_CELL = /<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Z]+)(\d+)[^<>]*(?<!\/)>/g

/** The reader fills in every cell from the first to the furthest, so one stray value can cost gigabytes. */
function cellsSpanned(sheet: Uint8Array): number {
  let [rows, columns] = [0, 0]
  for (const [, letters = "", row] of new TextDecoder().decode(sheet).matchAll(FILLED_CELL)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0)
    ;[rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)]
  }
  return rows * columns
}

/** The reader would inflate a large sheet in a worker made from a blob, which an extension may not start. */
async function uncompressed(zip: Uint8Array): Promise<Uint8Array> {
  const { unzipSync, zipSync } = await import("fflate")
  let size = 0
  const parts = unzipSync(zip, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false
      if ((size += originalSize) > LARGEST_UNPACKED) throw new Error("it unpacks to over 500 MB")
      return true
    },
  })
  if (Object.values(parts).reduce((sum, part) => sum + cellsSpanned(part), 0) > MOST_CELLS)
    throw new Error(`it spans over ${MOST_CELLS / 1e6} million cells`)
  return zipSync(parts, { level: 0 })
}

async function readSheets(source: AsyncIterable<Uint8Array>): Promise<{ sheet: string; data: unknown[][] }[]> {
  const parts: Uint8Array[] = []
  let size = 0
  for await (const bytes of source) {
    if ((size += bytes.length) > LARGEST_SPREADSHEET) throw new Error("it is over 100 MB; save the sheet as CSV")
    parts.push(bytes)
  }
  const { default: readXlsx } = await import("read-excel-file/universal")
  try {
    const zip = new Uint8Array(await new Blob(parts as BlobPart[]).arrayBuffer())
    // Numbers stay as written, since they may be ids.
    return await readXlsx(await uncompressed(zip), { parseNumber: String })
  } catch (cause) {
    throw new Error(`it is not a readable .xlsx spreadsheet (${messageOf(cause)}); save it as CSV`, { cause })
  }
}

/** Every sheet that has a column of claims, read as the same table in CSV would be. */
export async function* spreadsheetRows(
  source: AsyncIterable<Uint8Array>,
  names: ColumnNames,
): AsyncGenerator<ClaimRow> {
  const sheets = (await readSheets(source)).filter(({ data }) => data.length > 0)
  const misses: MissingColumn[] = []
  for (const { sheet, data } of sheets) {
    const csv = new Blob([
      stringify(data, { quoted_match: /[;|\t]/, cast: { date: (date) => date.toISOString(), boolean: String } }),
    ])
    try {
      for await (const row of claimRows(".csv", new Lines(csv.stream()), names))
        yield { ...row, where: `${row.where} of sheet "${sheet}"` }
    } catch (error) {
      if (!(error instanceof MissingColumn)) throw error
      misses.push(error)
    }
  }
  if (misses[0] && misses.length === sheets.length) throw misses[0]
}
