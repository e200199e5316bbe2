import { foldedWords } from "../../src/core/text/near-duplicates"

export const FIELDS = ["text", "id", "lang", "label"] as const
export type Field = (typeof FIELDS)[number]

export interface InputRow extends Partial<Record<Field, string>> {
  line: number
}

/** The column names that each field goes by, the preferred one first. */
export type ColumnNames = Record<Field, string[]>

export type Columns = Partial<Record<Field, number>>

const USUAL_NAMES: ColumnNames = {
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
  ],
  id: ["id_str", "tweet_id", "post_id", "id"],
  lang: ["lang", "language", "dil", "اللغة"],
  label: ["label", "check_worthiness", "claim_worthiness", "check_worthy", "class_label", "etiket"],
}

export function columnNames(textColumn?: string): ColumnNames {
  return textColumn ? { ...USUAL_NAMES, text: [textColumn] } : USUAL_NAMES
}

const plainName = (name: string): string => foldedWords(name).join("")

/** Where each field is among the headings, whatever their case and spacing. */
export function locateColumns(headings: string[], names: ColumnNames): Columns {
  const plain = headings.map(plainName)
  const locate = (field: Field): number | undefined =>
    names[field].map((name) => plain.indexOf(plainName(name))).find((at) => at >= 0)
  return Object.fromEntries(FIELDS.map((field) => [field, locate(field)]))
}

export function missingTextColumn(found: string[], names: ColumnNames): Error {
  const wanted = names.text.length === 1 ? names.text[0] : "text"
  const shown = found
    .slice(0, 12)
    .map((name) => JSON.stringify(name.slice(0, 30)))
    .join(", ")
  return new Error(
    `no "${wanted}" column among ${shown}; name the right one with --text-column, or use --input-format text for one post per line`,
  )
}
