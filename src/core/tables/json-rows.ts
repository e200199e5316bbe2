import QuickLRU from "quick-lru"

import { messageOf } from "../errors"
import { foundColumns, locateColumns, MissingColumn, requiredField, type ColumnNames } from "./columns"
import { isJsonLines, jsonItems } from "./json-items"
import { excessIn, withQuotedNumbers } from "./json-text"
import type { Lines } from "./lines"

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value)
}

/** Numbers stay as written. A line that was cut from an array may end in a comma. */
function parseJson(text: string, where: string): unknown {
  const excess = excessIn(text)
  if (excess) throw new Error(`${where} ${excess}`)
  try {
    return JSON.parse(withQuotedNumbers(text.trimEnd().endsWith(",") ? text.trimEnd().slice(0, -1) : text))
  } catch {
    return parseAsWritten(text, where)
  }
}

/** So that the error names a place in the user's own text. */
function parseAsWritten(text: string, where: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new Error(`${where} is not valid JSON: ${messageOf(cause)}`, { cause })
  }
}

/** Each line of JSON Lines, or each item of one JSON array. Numbers come as strings. */
export async function* jsonValues(lines: Lines): AsyncGenerator<{ value: unknown; line: number; where: string }> {
  const byLine = await isJsonLines(lines)
  let count = 0
  for await (const batch of byLine ? lines.filledBatches() : jsonItems(lines)) {
    for (const { text, number } of batch) {
      const line = byLine ? number : ++count
      const where = `${byLine ? "line" : "item"} ${line}`
      yield { value: parseJson(text, where), line, where }
    }
  }
}

/** Picks the named fields out of JSON objects. Most have the same keys as the one before, so those are looked up once. */
export function fieldPicker(names: ColumnNames): (object: Record<string, unknown>) => Record<string, unknown> {
  const layouts = new QuickLRU<string, [field: string, key: string][]>({ maxSize: 1000 })
  let last = { keys: [] as string[], layout: [] as [string, string][] }
  return (object) => {
    const keys = Object.keys(object).filter((key) => object[key] !== null)
    if (keys.length !== last.keys.length || keys.some((key, at) => key !== last.keys[at])) {
      const layout =
        layouts.get(keys.join()) ??
        foundColumns(locateColumns(keys, names)).map(([field, at]): [string, string] => [field, keys[at] ?? ""])
      layouts.set(keys.join(), layout)
      last = { keys, layout }
    }
    const picked: Record<string, unknown> = {}
    for (const [field, key] of last.layout) picked[field] = object[key]
    return picked
  }
}

/** A post with only media has no text, so a missing field is an error only when this many rows all lack it. */
const ROWS_SEARCHED_FOR_TEXT = 20

/** Makes flat rows of a JSON object. */
export type Flatten = (value: Record<string, unknown>) => Record<string, unknown>[]

/** JSON Lines, or one JSON array. */
export async function* jsonRows(
  lines: Lines,
  names: ColumnNames,
  flatten: Flatten = (value) => [value],
): AsyncGenerator<object> {
  let held: { row: object; keys: string[] }[] | null = []
  const pick = fieldPicker(names)
  for await (const { value, line, where } of jsonValues(lines)) {
    if (!isObject(value)) throw new Error(`${where} is not a JSON object`)
    for (const fields of flatten(value)) {
      const row: Record<string, string | number> = { line }
      for (const [field, cell] of Object.entries(pick(fields))) {
        if (typeof cell === "string" || typeof cell === "boolean") row[field] = String(cell)
        else if (cell && field === "text") throw new Error(`${where} has a list or an object where its text should be`)
      }

      if (held && locateColumns(Object.keys(fields), names)[requiredField(names)] === undefined) {
        held.push({ row, keys: Object.keys(fields) })
      } else {
        yield* [...(held ?? []).map((earlier) => earlier.row), row]
        held = null
      }
    }
    if (held && held.length >= ROWS_SEARCHED_FOR_TEXT) break
  }
  if (held?.[0]) throw new MissingColumn(held[0].keys, names)
}
