import { foldedWords } from "../text/near-duplicates"

/** The column names that each field goes by, the preferred one first. A table must have the first field. */
export type ColumnNames<Field extends string = string> = Record<Field, string[]>
export type Columns = Partial<Record<string, number>>
export type TableRow<Field extends string = string> = Partial<Record<Field, string>> & { line: number }

export const POST_COLUMNS = {
  text: [
    "full_text",
    "text",
    "tweet_text",
    "post_text",
    "tweet_content",
    "tweet",
    "post",
    "content",
    "sentence",
    "metin",
    "نص",
    "النص",
    "raw_content",
    "body",
    "tweet_metni",
    "içerik",
    "التغريدة",
  ],
  id: ["id_str", "tweet_id", "post_id", "id", "status_id", "rest_id"],
  lang: ["lang", "language", "dil", "اللغة"],
} satisfies ColumnNames

/** Whether a post is check-worthy. Beside a column that says so by name, "label" is about something else. */
export const LABEL_COLUMNS = ["check_worthy", "check_worthiness", "claim_worthiness", "label", "class_label", "etiket"]

export const requiredField = (names: ColumnNames): string => Object.keys(names)[0] ?? ""

const plainName = (name: string): string => foldedWords(name).join("")

/** Where each field is among the headings, whatever their case and spacing. */
export function locateColumns(headings: string[], names: ColumnNames): Columns {
  const plain = headings.map(plainName)
  const locate = (choices: string[]): number | undefined =>
    choices.map((name) => plain.indexOf(plainName(name))).find((at) => at >= 0)
  return Object.fromEntries(Object.entries(names).map(([field, choices]) => [field, locate(choices)]))
}

export const foundColumns = (columns: Columns): [field: string, at: number][] =>
  Object.entries(columns).filter((entry): entry is [string, number] => entry[1] !== undefined)

export class MissingColumn extends Error {
  readonly field: string

  constructor(found: string[], names: ColumnNames) {
    const field = requiredField(names)
    const choices = names[field] ?? []
    const shown = found.slice(0, 12).map((name) => JSON.stringify(name.slice(0, 30)))
    super(`no "${choices.includes(field) ? field : choices[0]}" column among ${shown.join(", ")}`)
    this.field = field
  }
}
