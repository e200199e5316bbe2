import { hash } from "node:crypto"
import { existsSync, readdirSync } from "node:fs"
import { mkdir, writeFile } from "node:fs/promises"
import { join } from "node:path"

import { parquetWriteBuffer } from "hyparquet-writer"

import { analyse } from "../../src/core/agreement/analysis"
import { separatedValues, spreadsheetCsv, type Cell } from "../../src/core/tables/spreadsheet"
import type { Campaign } from "../campaign/campaign"
import { settingsOf } from "../campaign/settings"
import type { EXPORT_FORMATS } from "./command"
import { dataCard, type WrittenTable } from "./data-card"
import { freshPseudonyms, itemColumns, judgmentColumns, PUBLISHED_LAYOUTS, type Column } from "./export-tables"
import { campaignIn } from "../campaign/sources"
import { studiedItems, studiedJudgments, type StudiedItem, type StudiedJudgment } from "../campaign/study"

export interface ExportOptions {
  out: string
  format: (typeof EXPORT_FORMATS)[number]
  private?: boolean
}

type Rows = Record<string, Cell>[]
type Encode = (rows: Rows, columns: Column<never>[]) => string | Uint8Array

const namesOf = (columns: Column<never>[]): string[] => columns.map(({ name }) => name)

/** Shared tasks' scripts split on tabs and line ends alone. */
const oneLine = (cell: Cell): Cell => (typeof cell === "string" ? cell.replace(/[\t\r\n]+/g, " ") : cell)
const tsv: Encode = (rows, columns) =>
  separatedValues(
    rows.map((row) => Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, oneLine(cell)]))),
    namesOf(columns),
    "\t",
  )

const ENCODINGS: Record<ExportOptions["format"], [extension: string, encode: Encode]> = {
  jsonl: ["jsonl", (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("")],
  csv: ["csv", (rows, columns) => spreadsheetCsv(rows, namesOf(columns))],
  parquet: [
    "parquet",
    (rows, columns) =>
      new Uint8Array(
        parquetWriteBuffer({
          columnData: columns.map(({ name, type }) => ({ name, type, data: rows.map((row) => row[name]) })),
        }),
      ),
  ],
  trclaim: ["tsv", tsv],
  checkthat: ["tsv", tsv],
}

const modeOf = (options: ExportOptions): { mode?: number } => (options.private ? { mode: 0o600 } : {})

async function writeTable<Row>(
  name: string,
  rows: Row[],
  all: Column<Row>[],
  options: ExportOptions,
): Promise<WrittenTable> {
  const columns = all.filter((column) => options.private || column.public)
  const [extension, encode] = ENCODINGS[options.format]
  const content = encode(
    rows.map((row) => Object.fromEntries(columns.map(({ name, value }) => [name, value(row)]))),
    columns,
  )
  const file = `${name}.${extension}`
  await writeFile(join(options.out, file), content, modeOf(options))
  return { file, rows: rows.length, sha256: hash("sha256", content), columns }
}

function writeItems(items: StudiedItem[], options: ExportOptions): Promise<WrittenTable> {
  const columns = itemColumns(items)
  if (options.format !== "trclaim" && options.format !== "checkthat")
    return writeTable("items", items, columns, options)
  const renamed = Object.entries(PUBLISHED_LAYOUTS[options.format]).flatMap(([name, source]) =>
    columns.filter((column) => column.name === source).map((column) => ({ ...column, name })),
  )
  // A shared task's scorer needs a label on every row.
  const rows = options.format === "checkthat" ? items.filter(({ label }) => label.checkWorthy !== null) : items
  if (rows.length < items.length)
    console.error(`Left out ${items.length - rows.length} tied items; adjudicate them to have them in.`)
  return writeTable("items", rows, renamed, options)
}

async function writeJudgments(all: StudiedJudgment[], options: ExportOptions): Promise<WrittenTable[]> {
  const current = all.filter((row) => row.current)
  if (options.private) {
    const holders = new Map<string, Set<number>>()
    for (const { annotator } of all)
      holders.set(annotator.alias, (holders.get(annotator.alias) ?? new Set<number>()).add(annotator.no))
    // Volunteers who exchange files can pick the same alias.
    const columns = judgmentColumns(({ annotator: { alias, no } }) =>
      holders.get(alias)?.size === 1 ? alias : `${alias} ${no}`,
    )
    const corrected = all.filter((row) => !row.current)
    return [
      await writeTable("judgments", current, columns, options),
      ...(corrected.length > 0 ? [await writeTable("corrected", corrected, columns, options)] : []),
    ]
  }
  const votes = current.filter(
    ({ item: { kind }, judgment }) => !judgment.skipped && kind !== "gold" && kind !== "practice",
  )
  const pseudonyms = freshPseudonyms(votes)
  const nameOf = ({ annotator }: StudiedJudgment): string => pseudonyms.get(annotator.no) ?? ""
  votes.sort((a, b) => nameOf(a).localeCompare(nameOf(b), "en", { numeric: true }))
  return [await writeTable("judgments", votes, judgmentColumns(nameOf), options)]
}

async function write(campaign: Campaign, options: ExportOptions): Promise<void> {
  const [items, judgments] = campaign.snapshot(() => [studiedItems(campaign), studiedJudgments(campaign)] as const)
  if (items.length === 0) throw new Error("there are no judgments to export")
  await mkdir(options.out, { recursive: true, ...(options.private && { mode: 0o700 }) })
  const tables = [await writeItems(items, options), ...(await writeJudgments(judgments, options))]
  const card = dataCard(settingsOf(campaign), analyse(items), tables, options)
  await writeFile(join(options.out, "README.md"), card, modeOf(options))
  for (const { file, rows } of tables) console.log(JSON.stringify({ file: join(options.out, file), rows }))
  console.error(
    options.private
      ? "This export holds post text and names: do not publish it."
      : "This export has no post text or names, and is fit to publish. To train on it, export with --private.",
  )
}

export async function exportStudy(files: string[], options: ExportOptions): Promise<void> {
  // A public export must not land among the files of a private one.
  if (existsSync(options.out) && readdirSync(options.out).length > 0)
    throw new Error(`${options.out} holds other files; choose a new folder`)
  const campaign = await campaignIn(files)
  if (!campaign)
    throw new Error(`${files.join(", ")}: this is neither a campaign's database nor a volunteer's file of labels`)
  await write(campaign, options).finally(() => campaign.close())
}
