import { cleanText } from "../text/clean"
import { searchWords } from "../text/search-words"

/** A word as a reader sees it, such as "40.000", "didn't" or "Ankara'da". */
export const WORD = /[\p{L}\p{M}\p{N}]+(?:(?:['’]|(?<=\p{N})[.,٫٬](?=\p{N}))[\p{L}\p{M}\p{N}]+)*/gu

// Turkish "bir", "on" and "yüz" are left out, since they are other words too.
const SPELLED_NUMBERS: Record<string, string> = {
  2: "two iki اثنان اثنين",
  3: "three üç ثلاثة ثلاث",
  4: "four dört أربعة أربع",
  5: "five beş خمسة خمس",
  6: "six altı ستة",
  7: "seven yedi سبعة سبع",
  8: "eight sekiz ثمانية",
  9: "nine dokuz تسعة تسع",
  10: "ten عشرة",
  20: "twenty yirmi عشرون عشرين",
  30: "thirty otuz ثلاثون ثلاثين",
  40: "forty kırk أربعون أربعين",
  50: "fifty elli خمسون خمسين",
  1e3: "thousand bin ألف ألفا آلاف",
  1e6: "million milyon مليون ملايين",
  1e9: "billion milyar مليار مليارات",
  1e12: "trillion trilyon تريليون",
}
const VALUES = new Map(
  Object.entries(SPELLED_NUMBERS).flatMap(([value, words]) => searchWords(words).map((word) => [word, Number(value)])),
)

const NEGATIONS = [
  /^(?:not|no|never|none|nobody|neither|nor|cannot|\w+n t)$/,
  /^(?:degil\w*|yok(?:tu|tur|mus)?|asla)$/,
  // Turkish negates inside the verb: çalınmadı, çalınmıyor, çalınmayacak, çalınmamış, çalınmaz.
  /^(?!komedi)\w{2,}(?:m[ae](?:di(?:[kmn]|niz|l[ae]r|gi\w*)?$|y[ae]c[ae][kg]|mis|y[ae]n$)|m[iu]yor)/,
  /^(?!namaz|pekmez|yilmaz|korkmaz)\w{2,}m[ae]z(?:l[ae]r|di)?$/,
  /^[وف]?(?:لا|لم|لن|ليس|ليست|ليسوا|غير)$/,
]

export const foldedWord = (word: string): string => searchWords(word).join(" ")

export function isNegation(word: string): boolean {
  const folded = foldedWord(word)
  return NEGATIONS.some((pattern) => pattern.test(folded))
}

/** Turkish and English swap the comma and the point, but both set off thousands in threes. */
function valueOf(word: string): number | undefined {
  const digits = /^\d+(?:[.,٫٬]\d+)*/.exec(word)?.[0]
  if (!digits) return VALUES.get(foldedWord(word))
  return parseFloat(digits.replace(/(?<!^0)[.,٬](?=\d{3}(?!\d))/g, "").replace(/[,٫]/, "."))
}

function numbersIn(words: string[]): { value: number; words: string[] }[] {
  const numbers: { value: number; words: string[]; end: number }[] = []
  words.forEach((word, at) => {
    const value = valueOf(word)
    if (value === undefined) return
    const before = numbers.at(-1)
    if (before?.end === at && value >= 1000 && !/^\d/.test(word))
      Object.assign(before, { value: Math.round(before.value * value), words: [...before.words, word] })
    else numbers.push({ value, words: [word], end: at + 1 })
  })
  return numbers
}

export interface Difference {
  /** Each text has a number that the other lacks. */
  number: boolean
  /** One text has more negations. */
  negation: boolean
  /** The words, in either text, that make the difference. */
  words: string[]
}

/** How two texts that are otherwise alike may still say different things. */
export function differenceBetween(first: string, second: string): Difference {
  const [a = [], b = []] = [first, second].map((text) => [...(cleanText(text).match(WORD) ?? [])])
  const unshared = (mine: string[], theirs: string[]): string[] => {
    const values = new Set(numbersIn(theirs).map(({ value }) => value))
    return numbersIn(mine).flatMap(({ value, words }) => (values.has(value) ? [] : words))
  }
  const [onlyA, onlyB] = [unshared(a, b), unshared(b, a)]
  const [notA, notB] = [a.filter(isNegation), b.filter(isNegation)]
  const number = onlyA.length > 0 && onlyB.length > 0
  const negation = notA.length !== notB.length
  return { number, negation, words: [...(number ? [...onlyA, ...onlyB] : []), ...(negation ? [...notA, ...notB] : [])] }
}
