import { cleanText } from "../text/clean"
import { searchText } from "../text/search-words"
import { numbersIn, type StatedNumber } from "./numbers"

/** A word as a reader sees it, such as "40.000", "didn't" or "Ankara'da". */
export const WORD = /[\p{L}\p{M}\p{N}]+(?:(?:['’]|(?<=\p{N})[.,٫٬](?=\p{N}))[\p{L}\p{M}\p{N}]+)*/gu

const NEGATIONS = [
  /^(?:not|no|never|none|nobody|nothing|nowhere|neither|nor|cannot|\w+n t)$/,
  /^(?:degil\w*|yok(?:tu|tur|mus)?|asla)$/,
  // Turkish negates inside the verb: çalınmadı, çalınmıyor, çalınmayacak, çalınmamış, çalınmaz.
  /^(?!komedi)\w{2,}(?:m[ae](?:di(?:[kmn]|niz|l[ae]r|gi\w*)?$|y[ae]c[ae][kg]|mis|y[ae]n$|m[ae](?:kt[ae]|li|si))|m[iu]yor)/,
  /^(?!namaz|pekmez|yilmaz|korkmaz)\w{2,}m[ae]z(?:l[ae]r|di)?$/,
  /^[وف]?(?:لا|لم|لن|ليس|ليست|ليسوا|غير|ما|مش|مو)$/,
]

export function isNegation(word: string): boolean {
  const folded = searchText(word)
  return NEGATIONS.some((pattern) => pattern.test(folded))
}

export interface Difference {
  /** Each text has a number that the other lacks, or two have changed places. */
  number: boolean
  /** One text has more negations. */
  negation: boolean
  /** The words, in either text, that make the difference. */
  words: string[]
}

/** The words of the numbers in which two texts disagree. One that a text merely leaves out is no disagreement. */
function differingNumbers(a: string[], b: string[]): string[] {
  const [ours, theirs] = [numbersIn(a), numbersIn(b)]
  const lacking = (numbers: StatedNumber[], others: StatedNumber[]): string[] => {
    const values = new Set(others.map(({ value }) => value))
    return numbers.flatMap(({ value, words }) => (values.has(value) ? [] : words))
  }
  const [onlyA, onlyB] = [lacking(ours, theirs), lacking(theirs, ours)]
  if (onlyA.length > 0 && onlyB.length > 0) return [...onlyA, ...onlyB]

  // A paraphrase may move a number, but between the same words a moved number has changed hands.
  const pairs = (words: string[], numbers: StatedNumber[]): Map<string, StatedNumber> =>
    new Map(numbers.map((number) => [searchText(words[number.start - 1] ?? ""), number]))
  const theirPairs = pairs(b, theirs)
  const moved = [...pairs(a, ours)].filter(([before, { value }]) => (theirPairs.get(before)?.value ?? value) !== value)
  return moved.length > 1 ? moved.flatMap(([, { words }]) => words) : []
}

/** How two texts that are otherwise alike may still say different things. */
export function differenceBetween(first: string, second: string): Difference {
  const [a = [], b = []] = [first, second].map((text) => [...(cleanText(text).match(WORD) ?? [])])
  const numbers = differingNumbers(a, b)
  const [notA, notB] = [a.filter(isNegation), b.filter(isNegation)]
  const negation = notA.length !== notB.length
  return { number: numbers.length > 0, negation, words: [...numbers, ...(negation ? [...notA, ...notB] : [])] }
}
