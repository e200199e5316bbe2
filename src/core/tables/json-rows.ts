import { parse } from "lossless-json"

import { messageOf } from "../errors"
import { locateColumns, MissingColumn, requiredField, type ColumnNames } from "./columns"
import type { Lines } from "./lines"

const LONGEST_DOCUMENT = 200_000_000

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value)
}

/** Numbers stay as written, since post ids are too long for a JavaScript number. */
function parseJson(text: string, where: string): unknown {
  try {
    return parse(text, null, { parseNumber: String, onDuplicateKey: ({ newValue }) => newValue })
  } catch (cause) {
    throw new Error(
      `${where} is not valid JSON: ${cause instanceof RangeError ? "it is nested too deeply" : messageOf(cause)}`,
      { cause },
    )
  }
}

/** Each line of JSON Lines, or each item of one JSON array. Numbers come as strings. */
export async function* jsonValues(lines: Lines): AsyncGenerator<{ value: unknown; line: number; where: string }> {
  const first = await lines.peekFilled()
  const goesOn = /^\s*["}]/.test(lines.arrived(2)[1]?.text ?? "")
  if (!first || !(goesOn || /^\s*(\[|\{\s*$)/.test(first.text))) {
    for (let line = first; line; line = await lines.peekFilled()) {
      lines.skip(1)
      const where = `line ${line.number}`
      yield { value: parseJson(line.text, where), line: line.number, where }
    }
    return
  }
  let document = ""
  for (let line = await lines.peek(); line; line = await lines.peek()) {
    lines.skip(1)
    document += `${line.text}\n`
    if (document.length > LONGEST_DOCUMENT)
      throw new Error("the JSON array is too large to hold; save it as JSON Lines")
  }
  for (const [at, value] of [parseJson(document, "the file")].flat().entries())
    yield { value, line: at + 1, where: `item ${at + 1}` }
}

/** A post with only media has no text, so a missing field is an error only when this many rows all lack it. */
const ROWS_SEARCHED_FOR_TEXT = 20

/** JSON Lines, or one JSON array. */
export async function* jsonRows(lines: Lines, names: ColumnNames): AsyncGenerator<object> {
  let held: { row: object; keys: string[] }[] | null = []
  let known = { keys: "", columns: locateColumns([], names) }
  for await (const { value, line, where } of jsonValues(lines)) {
    if (!isObject(value)) throw new Error(`${where} is not a JSON object`)
    // X's streaming API keeps a long post's whole text one level down.
    const fields = { ...value, ...(isObject(value.extended_tweet) && value.extended_tweet) }
    const keys = Object.keys(fields).filter((key) => fields[key] !== null)
    if (keys.join() !== known.keys) known = { keys: keys.join(), columns: locateColumns(keys, names) }

    const row: Record<string, string | number> = { line }
    for (const field of Object.keys(names)) {
      const key = keys[known.columns[field] ?? -1]
      const cell = key && fields[key]
      if (typeof cell === "string" || typeof cell === "boolean") row[field] = String(cell)
      else if (cell && field === "text") throw new Error(`${where} has a list or an object where its text should be`)
    }

    if (held && locateColumns(Object.keys(fields), names)[requiredField(names)] === undefined) {
      if (held.push({ row, keys }) === ROWS_SEARCHED_FOR_TEXT) break
    } else {
      yield* [...(held ?? []).map((earlier) => earlier.row), row]
      held = null
    }
  }
  if (held?.[0]) throw new MissingColumn(held[0].keys, names)
}
