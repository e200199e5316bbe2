import { toWesternDigits } from "../text/clean"
import { foldedWords } from "../text/near-duplicates"

export const DATE_ORDERS = ["dmy", "mdy"] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)|^(\d{4})(\d\d)(\d\d)(?:T|$)/
const YEAR_LAST = /^(\d\d?)\s*([-/.])\s*(\d\d?)\s*\2\s*(\d{4}|\d\d)(?!\d)/
const TIME_OF_DAY = /\d\d?:\d\d(:\d\d)?|\s[+-]\d{4}\b/g
const DAY_MS = 86_400_000
const SPREADSHEET_DAY_ZERO = Date.UTC(1899, 11, 30)

let monthNames: [string, number][] | undefined

/** Egypt, the Levant and the Maghreb each have their own names for the months. */
function namedMonth(words: string[]): number | undefined {
  monthNames ??= ["en", "en-GB", "tr", "ar-EG", "ar-SY", "ar-MA", "ar-DZ"].flatMap((locale) =>
    (["long", "short"] as const).flatMap((month) => {
      const names = new Intl.DateTimeFormat(locale, { month, timeZone: "UTC" })
      return Array.from({ length: 12 }, (_, at): [string, number] => [
        ` ${foldedWords(names.format(Date.UTC(2000, at))).join(" ")} `,
        at + 1,
      ])
    }),
  )
  const spaced = ` ${words.join(" ")} `
  return monthNames.find(([name]) => spaced.includes(name))?.[1]
}

function calendarDay(year = "", month: string | number = "", day = ""): string | undefined {
  const fullYear = year.length === 2 ? `${year < "70" ? 20 : 19}${year}` : year
  const date = new Date(Date.UTC(+fullYear, +month - 1, +day))
  if (+fullYear < 1900 || date.getUTCMonth() !== +month - 1 || date.getUTCDate() !== +day) return undefined
  return `${fullYear}-${String(+month).padStart(2, "0")}-${day.padStart(2, "0")}`
}

const westernDigits = (text: string): string =>
  toWesternDigits(text)
    .replace(/\p{Cf}/gu, "")
    .trim()

/** The order that a date such as 25/02/2022 proves. */
export function provenOrder(spelled: string): DateOrder | undefined {
  const [, first = "", , second = ""] = YEAR_LAST.exec(westernDigits(spelled)) ?? []
  return +first > 12 ? "dmy" : +second > 12 ? "mdy" : undefined
}

/** YYYY-MM-DD, in the writer's own time zone. Undefined for no date, and for 01/02/2024 with no order given. */
export function isoDate(spelled: string, order?: DateOrder): string | undefined {
  const text = westernDigits(spelled)
  const yearFirst = YEAR_FIRST.exec(text)
  if (yearFirst) return calendarDay(...(yearFirst[1] ? yearFirst.slice(1, 4) : yearFirst.slice(4)))

  const [, first = "", separator, second = "", year] = YEAR_LAST.exec(text) ?? []
  if (year) {
    // Those who write dates with dots put the day first.
    const known = provenOrder(text) ?? order ?? (separator === "." || +first === +second ? "dmy" : undefined)
    return known && (known === "dmy" ? calendarDay(year, second, first) : calendarDay(year, first, second))
  }

  const day = (ms: number): string => new Date(ms).toISOString().slice(0, 10)
  if (/^[2-6]\d{4}([.,]\d+)?$/.test(text)) return day(SPREADSHEET_DAY_ZERO + parseInt(text) * DAY_MS)
  if (/^\d{10}(\d{3})?$/.test(text)) return day(+text.padEnd(13, "0"))

  const dateOnly = text.replace(TIME_OF_DAY, " ")
  const [one, other, ...more] = dateOnly.match(/\d+/g) ?? []
  const month = namedMonth(foldedWords(dateOnly.replace(/\d/g, " ")))
  if (!month || !one || !other || more.length > 0 || ![2, 4].includes(Math.max(one.length, other.length)))
    return undefined
  return one.length === 4 ? calendarDay(one, month, other) : calendarDay(other, month, one)
}
