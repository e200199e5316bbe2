import { normalisedArabic, toWesternDigits } from "./clean"
import { foldedWords } from "./near-duplicates"

const NOT_WORDS =
  /^RT (?=@)|(?:https?:\/\/|\bwww\.|pic\.(?:twitter|x)\.com\/)\S*|\B@\w+(?:\.[a-z][a-z0-9-]+\.[a-z]+)?|&(?:amp|lt|gt|quot);/gi
/** Marks, tatweel and invisible joiners lie inside a word without being part of its spelling. */
const SILENT = /(?!\u200B)[\p{M}\p{Cf}\u0640]/u
const SPACE = 32
/** The longest folded form is that of ﷺ, a phrase in one character. */
export const MOST_BYTES_PER_CHARACTER = 33

const encoder = new TextEncoder()
const decoder = new TextDecoder()
const foldings = new Array<Uint8Array | undefined>(0x10000).fill(undefined)
/** Most characters fold to one byte, which this table gives without a second look-up. */
const singleBytes = new Uint8Array(0x10000)

function fold(code: number): Uint8Array {
  const character = String.fromCodePoint(code)
  const words = /[\p{L}\p{N}]/u.test(character) ? foldedWords(toWesternDigits(character)).join(" ") : ""
  const letters = normalisedArabic(words)
  const bytes = encoder.encode(SILENT.test(character) ? "" : letters.replaceAll("\u0640", "") || " ")
  if (bytes.length === 1 && code <= 0xffff) singleBytes[code] = bytes[0] ?? SPACE
  return bytes
}

const rareFoldings = new Map<number, Uint8Array>()

function foldRare(code: number): Uint8Array {
  const bytes = rareFoldings.get(code) ?? fold(code)
  rareFoldings.set(code, bytes)
  return bytes
}

/** Writes `searchText` as UTF-8 from `start` on, and returns where it ends. An index takes these bytes as they are. */
export function writeSearchText(text: string, target: Uint8Array, start: number): number {
  const plain = text.replace(NOT_WORDS, " ")
  let end = start
  let last = SPACE
  for (let at = 0; at < plain.length; at++) {
    const unit = plain.charCodeAt(at)
    const single = singleBytes[unit] ?? 0
    if (single !== 0) {
      if (single !== SPACE || last !== SPACE) target[end++] = last = single
      continue
    }
    const code = plain.codePointAt(at) ?? unit
    if (code > 0xffff) at++
    const bytes = code > 0xffff ? foldRare(code) : (foldings[code] ??= fold(code))
    for (let next = 0; next < bytes.length; next++) {
      const byte = bytes[next] ?? SPACE
      if (byte !== SPACE || last !== SPACE) target[end++] = last = byte
    }
  }
  return end > start && last === SPACE ? end - 1 : end
}

const scratch = new Uint8Array(2000 * MOST_BYTES_PER_CHARACTER)

/**
 * A text's words with one space between them: no links or mentions, no case, accents, Turkish dots or Arabic
 * letter variants, and no stemming. An apostrophe ends a word, so "Ankara'da" is found by "Ankara".
 */
export function searchText(text: string): string {
  const room = text.length * MOST_BYTES_PER_CHARACTER
  const bytes = room > scratch.length ? new Uint8Array(room) : scratch
  return decoder.decode(bytes.subarray(0, writeSearchText(text, bytes, 0)))
}

export function searchWords(text: string): string[] {
  const words = searchText(text)
  return words ? words.split(" ") : []
}

/** For a search box and what it searches: a handle counts as a word. */
export const queryWords = (text: string): string[] => searchWords(text.replaceAll("@", " "))
