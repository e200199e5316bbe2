import { searchText } from "../text/search-words"

export interface StatedNumber {
  value: number
  words: string[]
  /** The place of its first word. */
  start: number
}

const SMALL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 1e3, 1e6, 1e9, 1e12]
const TEENS = [11, 12, 13, 14, 15, 16, 17, 18, 19]
const SPELLINGS = {
  tr: "bir iki üç dört beş altı yedi sekiz dokuz on yirmi otuz kırk elli altmış yetmiş seksen doksan yüz bin milyon milyar trilyon",
  en: "one two three four five six seven eight nine ten twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion trillion eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
  ar: "واحد اثنان|اثنين ثلاثة|ثلاث أربعة|أربع خمسة|خمس ستة|ست سبعة|سبع ثمانية|ثماني تسعة|تسع عشرة|عشر عشرون|عشرين ثلاثون|ثلاثين أربعون|أربعين خمسون|خمسين ستون|ستين سبعون|سبعين ثمانون|ثمانين تسعون|تسعين مئة|مائة ألف|ألفا|آلاف مليون|ملايين مليار|مليارات تريليون",
}
const SPELLED = new Map(
  Object.entries(SPELLINGS).flatMap(([lang, spellings]) =>
    spellings
      .split(" ")
      .flatMap((forms, at) =>
        forms.split("|").map((form) => [searchText(form), { lang, value: [...SMALL, ...TEENS][at] ?? NaN }] as const),
      ),
  ),
)
/** These are other words too, unless they stand beside a number word of their language or a word for per cent. */
const AMBIGUOUS = new Set(["bir", "on", "yuz", "one", "واحد"])

/** Turkish and English swap the comma and the point, but both set off thousands in threes. */
function digitsValue(word: string): number | undefined {
  const digits = /^\d+(?:[.,٫٬]\d+)*/.exec(word)?.[0]
  return digits ? parseFloat(digits.replace(/(?<!^0)[.,٬](?=\d{3}(?!\d))/g, "").replace(/[,٫]/, ".")) : undefined
}

function spelledValue(folded: string[], at: number): number | undefined {
  const [before = "", word = "", after = ""] = [folded[at - 1], folded[at], folded[at + 1]]
  const { lang, value } = SPELLED.get(word) ?? {}
  const backed =
    before === "yuzde" || after === "percent" || [before, after].some((next) => SPELLED.get(next)?.lang === lang)
  return AMBIGUOUS.has(word) && !backed ? undefined : value
}

/** The numbers among a cleaned text's words, in order. "1 milyon 300 bin" and "forty five" are one each. */
export function numbersIn(words: string[]): StatedNumber[] {
  const folded = words.map(searchText)
  const numbers: (StatedNumber & { thousands: number; rest: number; end: number })[] = []
  words.forEach((word, at) => {
    const digits = digitsValue(word)
    const value = digits ?? spelledValue(folded, at)
    if (value === undefined) return
    let number = numbers.at(-1)
    if (number?.end !== at || (digits !== undefined && number.rest > 0))
      numbers.push((number = { value: 0, words: [], start: at, thousands: 0, rest: 0, end: at }))
    if (digits !== undefined || value < 100) number.rest += value
    else if (value === 100) number.rest = (number.rest || 1) * value
    else [number.thousands, number.rest] = [number.thousands + Math.round((number.rest || 1) * value), 0]
    Object.assign(number, { value: number.thousands + number.rest, end: at + 1 }).words.push(word)
  })
  return numbers
}
