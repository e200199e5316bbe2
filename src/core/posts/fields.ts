import { isObject } from "../tables/json-rows"

export type Fields = Record<string, unknown>

const NO_FIELDS: Fields = Object.freeze({})
const ESCAPES: Partial<Record<string, string>> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" }

/** These read a service's JSON, in which anything may be missing, null or of another type. */
export const fieldsOf = (value: unknown): Fields => (isObject(value) ? value : NO_FIELDS)
export const listOf = (value: unknown): Fields[] => [value].flat().filter(isObject)
export const stringOf = (value: unknown): string | undefined => (typeof value === "string" && value) || undefined

/** A number too long for JavaScript has been rounded already, so it is no id. */
export const idOf = (value: unknown): string | undefined =>
  Number.isSafeInteger(value) ? String(value) : stringOf(value)

export const timeOf = (value: unknown): number | undefined => Date.parse(stringOf(value) ?? "") || undefined

/** X escapes these three in a post's ordinary text, but not in a long post's. */
export function unescaped(value: unknown): string | undefined {
  const text = stringOf(value)
  return text?.includes("&") ? text.replace(/&(?:amp|lt|gt);/g, (escape) => ESCAPES[escape] ?? escape) : text
}
