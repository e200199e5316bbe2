import { MissingColumn, type ColumnNames } from "../tables/columns"
import { fieldPicker, isObject, jsonValues } from "../tables/json-rows"
import type { Lines } from "../tables/lines"
import { guessFormat, readTable } from "../tables/read-table"
import { records } from "../tables/records"
import type { RawClaim } from "./claim"
import { factChecksIn } from "./fact-checks"

export type ClaimRow = RawClaim & { rowLabel?: string }

const LINES_TO_JUDGE_BY = 20
/** LIAR, the best-known English archive, has no header: perhaps a row number, then id, verdict and claim. */
const LIAR_ROW = /^(\d+\t)?\d+\.json\t/

async function* liarRows(lines: Lines, first: string): AsyncGenerator<ClaimRow> {
  const from = LIAR_ROW.exec(first)?.[1] ? 1 : 0
  for await (const { cells, line } of records(lines, { delimiter: "\t", width: first.split("\t").length })) {
    const [id, verdict, text] = cells.slice(from)
    yield { id, verdict, text, lang: "en", publisher: "PolitiFact", where: `line ${line}` }
  }
}

/** Each JSON value is a row, a bare claim, or something that holds fact-checks. */
export async function* jsonClaims(
  values: AsyncIterable<{ value: unknown; where: string }>,
  names: ColumnNames,
): AsyncGenerator<ClaimRow> {
  const pick = fieldPicker(names)
  function rowsOf(value: unknown, where: string, mayHoldRows: boolean): ClaimRow[] {
    if (typeof value === "string") return [{ text: value, where }]
    if (!isObject(value)) throw new Error(`${where} is not a JSON object`)
    const row: Record<string, string> = {}
    for (const [field, cell] of Object.entries(pick(value)))
      if (typeof cell === "string" || typeof cell === "boolean") row[field] = String(cell)
    if (row.text !== undefined && !["@type", "claimReview", "reviewRating"].some((key) => key in value))
      return [{ ...row, where }]
    const checks = factChecksIn(value)
    if (checks.length > 0) return checks.map((check) => ({ ...check, id: checks[1] ? undefined : row.id, where }))
    if (mayHoldRows && Array.isArray(value.claims))
      return value.claims.flatMap((item, at) => rowsOf(item, `claim ${at + 1} of ${where}`, false))
    if (row.text !== undefined) return [{ ...row, where }]
    withoutText ??= Object.keys(value)
    // Publishers' markup describes much else besides claims.
    return "@type" in value || "@graph" in value ? [] : [{ where }]
  }

  let withoutText: string[] | undefined
  let found = false
  for await (const { value, where } of values) {
    for (const row of rowsOf(value, where, true)) {
      found ||= row.text !== undefined
      yield row
    }
  }
  if (found || !withoutText?.length) return
  if (withoutText.some((key) => key.startsWith("@"))) throw new Error("its markup holds no ClaimReview")
  throw new MissingColumn(withoutText, names)
}

export async function* claimRows(fileName: string, lines: Lines, names: ColumnNames): AsyncGenerator<ClaimRow> {
  // The format is told from the lines that have arrived, and a list of claims is no live feed.
  await lines.peek(LINES_TO_JUDGE_BY)
  const format = await guessFormat(fileName, lines, names)
  const first = (await lines.peek())?.text ?? ""
  if (!format) return
  if (/^\s*<(!doctype|html|\?xml)/i.test(first))
    throw new Error('it is a web page, not a list of claims; collect from pages with "kalbur claims"')
  if (LIAR_ROW.test(first)) yield* liarRows(lines, first)
  else if (format === "jsonl") yield* jsonClaims(jsonValues(lines), names)
  else {
    for await (const row of readTable(lines, format, names)) yield { ...row, where: `line ${row.line}` }
  }
}
