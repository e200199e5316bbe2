import type { ColumnNames } from "../tables/columns"
import { Lines } from "../tables/lines"
import { withTextColumn } from "../tables/read-table"
import type { Claim } from "./claim"
import { CLAIM_COLUMNS } from "./claim-columns"
import { claimRows, jsonClaims, type ClaimRow } from "./claim-rows"
import { FEED_START, feedItems } from "./data-feed"
import { isoDate, provenOrder, type DateOrder } from "./dates"
import { spreadsheetRows } from "./spreadsheet"
import { tidyClaim } from "./tidy-claim"

export interface ClaimsOptions {
  textColumn?: string
  /** For dates such as 01/02/2024, where no other date in the file settles it. */
  dateOrder?: DateOrder
  mostClaims?: number
  /** Told, in English, of anything that was left out. */
  notice?: (message: string) => void
}

const MOST_CLAIMS = 2_000_000
const HEAD_BYTES = 4096

/** The start of a stream, which tells its format, and the whole stream again. */
async function withHead(source: AsyncIterable<Uint8Array>): Promise<[string, AsyncIterable<Uint8Array>]> {
  const chunks = source[Symbol.asyncIterator]()
  const taken: Uint8Array[] = []
  for (let size = 0; size < HEAD_BYTES; size += taken.at(-1)?.length ?? 0) {
    const next = await chunks.next()
    if (next.done) break
    taken.push(next.value)
  }
  const head = new Blob(taken as BlobPart[])
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield new Uint8Array(await head.arrayBuffer())
    yield* { [Symbol.asyncIterator]: () => chunks }
  }
  return [await head.slice(0, HEAD_BYTES).text(), whole()]
}

async function allRows(
  fileName: string,
  source: AsyncIterable<Uint8Array>,
  names: ColumnNames,
  { mostClaims: most = MOST_CLAIMS, notice }: ClaimsOptions,
): Promise<ClaimRow[]> {
  const [head, bytes] = await withHead(source)
  if (/\.(xls|ods|numbers)$/i.test(fileName)) throw new Error("save this spreadsheet as .xlsx or CSV")
  const rows = []
  for await (const row of head.startsWith("PK\x03\x04")
    ? spreadsheetRows(bytes, names)
    : FEED_START.test(head)
      ? jsonClaims(feedItems(bytes), names)
      : claimRows(fileName, new Lines(bytes, { notice }), names)) {
    if (rows.push(row) > most) throw new Error(`it has more than ${most.toLocaleString("en")} claims`)
  }
  return rows
}

function dateOrderOf(rows: ClaimRow[]): DateOrder | undefined {
  const proven = new Set(rows.map(({ date }) => (date ? provenOrder(date) : undefined)).filter(Boolean))
  return proven.size === 1 ? [...proven][0] : undefined
}

/** Row labels are ids only where there are no others, and none comes twice. */
function labelsAreIds(rows: ClaimRow[]): boolean {
  if (rows.some(({ id }) => id !== undefined)) return false
  const labels = rows.flatMap(({ rowLabel }) => rowLabel?.trim() || [])
  return labels.every((label) => /^\S*\p{N}$/u.test(label)) && new Set(labels).size === labels.length
}

/** The claims in a file of any format that Kalbur knows, in order, each once and with an id of its own. */
export async function readClaims(
  fileName: string,
  source: AsyncIterable<Uint8Array>,
  options: ClaimsOptions = {},
): Promise<Claim[]> {
  const { dateOrder, notice } = options
  const rows = await allRows(fileName, source, withTextColumn(CLAIM_COLUMNS, options), options)
  const order = dateOrder ?? dateOrderOf(rows)
  const labelled = labelsAreIds(rows)
  const claims = new Map<string, Claim>()
  const [textless, undated]: [ClaimRow[], ClaimRow[]] = [[], []]
  for (const row of rows) {
    const claim = tidyClaim(labelled ? { ...row, id: row.rowLabel } : row, order)
    if (!claim) {
      textless.push(row)
      continue
    }
    const earlier = claims.get(claim.id)
    if (!earlier) claims.set(claim.id, claim)
    else if (row.id?.trim() && earlier.text !== claim.text)
      throw new Error(`${row.where} gives the id ${JSON.stringify(claim.id)} to a second, different claim`)
    if (row.date?.trim() && !claim.date) undated.push(row)
  }

  const others = ({ length }: ClaimRow[]): string => (length > 1 ? ` (and ${length - 1} more)` : "")
  if (textless[0]) notice?.(`${textless[0].where} has no claim and is left out${others(textless)}`)
  if (undated[0]) {
    const { where, date = "" } = undated[0]
    const fault = isoDate(date, "dmy") ? "could have the day or the month first" : "is not a date"
    notice?.(`${where} stays undated${others(undated)}: "${date.slice(0, 40)}" ${fault}; write it as YYYY-MM-DD`)
  }
  return [...claims.values()]
}
