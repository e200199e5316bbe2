import type { Metadata } from "../../src/core/features/metadata"
import { LABEL_COLUMNS, type TableRow } from "../../src/core/tables/columns"
import { plainId } from "../../src/core/tables/ids"
import { filled } from "../../src/core/tables/missing"
import { answerIn } from "../../src/core/tables/yes-or-no"
import { cleanText, toWesternDigits } from "../../src/core/text/clean"
import { identifyLanguage } from "../../src/core/text/identify-language"
import { readRows, type InputOptions } from "../tables/read-rows"
import { TOP_GRADE, type Item, type LabelledItem } from "./item"

const COLUMNS = {
  label: LABEL_COLUMNS,
  graded: ["graded"],
  grade: ["grade", "graded_check_wortiness"],
  votes: ["votes"],
  claim_id: ["claim_id"],
  split: ["split"],
  score_visible: ["score_visible"],
  topic: ["topic_id", "topic"],
  verified: ["verified"],
  possibly_sensitive: ["possibly_sensitive"],
  is_quote_status: ["is_quote_status"],
  retweet_count: ["retweet_count"],
  favorite_count: ["favorite_count"],
}
type Column = keyof typeof COLUMNS

/** One row's cells, each read as its column's kind. An empty cell is undefined. */
class Cells {
  constructor(
    readonly row: TableRow<Column | "id" | "text" | "lang">,
    private readonly file: string,
  ) {}

  text(column: Column | "id"): string | undefined {
    return filled(this.row[column])
  }

  id(column: "id" | "claim_id" | "topic"): string | undefined {
    const cell = this.text(column)
    return cell && plainId(cell)
  }

  answer(column: Column, hint = "true or false"): boolean | undefined {
    const cell = this.text(column)
    return cell === undefined ? undefined : (answerIn(cell) ?? this.refuse(column, hint))
  }

  /** From 0 to `most`, as a share of it. */
  share(column: Column, most: number): number | undefined {
    const cell = this.text(column)
    if (cell === undefined) return undefined
    const value = Number(toWesternDigits(cell).replace(/[,٫]/, "."))
    return value >= 0 && value <= most ? value / most : this.refuse(column, `a number from 0 to ${most}`)
  }

  count(column: Column): number {
    const cell = toWesternDigits(this.text(column) ?? "0").replace(/[.,٬\s](?=\d{3}\b)/g, "")
    return /^\d+([.,]0+)?$/.test(cell) ? parseInt(cell) : this.refuse(column, "a whole number")
  }

  private refuse(column: Column, hint: string): never {
    const cell = JSON.stringify(this.text(column)?.slice(0, 30))
    throw new Error(`${this.file}: line ${this.row.line} has the ${column} ${cell}; use ${hint}`)
  }
}

function metadataOf(cells: Cells): Metadata {
  return {
    verified: cells.answer("verified") ?? false,
    sensitive: cells.answer("possibly_sensitive") ?? false,
    quotes: cells.answer("is_quote_status") ?? false,
    reposts: cells.count("retweet_count"),
    likes: cells.count("favorite_count"),
  }
}

/** The share of yes votes, unless a ruling has overturned them. */
function votesBehind(label: boolean, cells: Cells): number | undefined {
  const share =
    cells.share("graded", 1) ?? (cells.text("grade") && cells.share("grade", cells.count("votes") || TOP_GRADE))
  return typeof share === "number" && (label ? share > 0.5 : share < 0.5) ? share : undefined
}

async function readAll(file: string, options: InputOptions): Promise<{ item: Item; cells: Cells }[]> {
  const rows = []
  for await (const row of readRows(file, options, COLUMNS)) {
    const [cells, text] = [new Cells(row, file), row.text ?? ""]
    const item: Item = {
      id: cells.id("id") ?? String(rows.length + 1),
      text,
      lang: identifyLanguage(cleanText(text), row.lang),
      topic: cells.id("topic") ?? "all",
      // Read on demand, so that a column of the same name that means something else stops no other method.
      get metadata() {
        return metadataOf(cells)
      },
    }
    rows.push({ item, cells })
  }
  if (rows.length === 0) throw new Error(`${file} has no rows`)
  return rows
}

export async function readItems(file: string, options: InputOptions): Promise<Item[]> {
  return (await readAll(file, options)).map(({ item }) => item)
}

async function readLabelledFile(file: string, options: InputOptions): Promise<LabelledItem[]> {
  const rows = await readAll(file, options)
  if (rows.every(({ cells }) => cells.row.label === undefined)) {
    throw new Error(`${file}: line ${rows[0]?.cells.row.line} has no "label" column`)
  }
  const labelled = rows.flatMap(({ item, cells }) => {
    const checkWorthy = cells.answer("label", "1 for check-worthy and 0 for not")
    if (checkWorthy === undefined || !item.text.trim()) return []
    return Object.assign(item, {
      checkWorthy,
      votes: votesBehind(checkWorthy, cells),
      forTesting: cells.text("split")?.toLowerCase() === "test",
      group: cells.id("claim_id") ?? item.text,
      scoreVisible: cells.answer("score_visible"),
    })
  })
  const empty = rows.length - labelled.length
  if (labelled.length === 0) throw new Error(`${file}: every row has an empty label or an empty text`)
  if (empty > 0) console.error(`${file}: left out ${empty} of ${rows.length} rows, whose text or label is empty`)
  return labelled
}

/** Users' tables of labels, such as those that `kalbur export` writes. */
export async function readLabelledItems(files: string[], options: InputOptions): Promise<LabelledItem[]> {
  return (await Promise.all(files.map((file) => readLabelledFile(file, options)))).flat()
}
