import { DATE_ORDERS, isoDate, type DateOrder } from "../claims/dates"

const X_EPOCH = 1_288_834_974_657
const DAY_MS = 86_400_000
const LATEST = Date.now() + DAY_MS
const ZONED =
  /^(?:\d{4}-\d\d-\d\d[T ]\d\d:\d\d[:\d.]* ?(?:Z|UTC|[+-]\d\d(?::?\d\d)?)|\w{3} \w{3} \d\d [\d:]{8} [+-]\d{4} \d{4})$/
const UNZONED = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[:\d.]*$/
const SINCE_1970 = /^\d{10}(?:\d{3})?(?:\.\d+)?$/
/** A spreadsheet counts days, and the time is the fraction. */
const SHARE_OF_DAY = /^\d{5}[.,](\d+)$/
const TIME_OF_DAY = /(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?\s*(?:([ap])m\b)?/i

/** X's ids hold their post's time. Those from before August 2011 are as long as Facebook's, and are left alone. */
export function timeInId(id: string): number | undefined {
  if (!/^\d{18,19}$/.test(id)) return undefined
  const time = Number(BigInt(id) >> 22n) + X_EPOCH
  return time < LATEST ? time : undefined
}

/** A time that names its zone, or needs none. */
export function exactTime(spelled: string): number | undefined {
  if (ZONED.test(spelled)) return Date.parse(spelled) || undefined
  return SINCE_1970.test(spelled) ? Math.round(+spelled * (+spelled < 1e10 ? 1000 : 1)) : undefined
}

/** A date as people and spreadsheets write it, taken as UTC. Undefined for 01/02/2024 with no order given. */
export function spelledTime(spelled: string, order?: DateOrder): number | undefined {
  if (UNZONED.test(spelled)) return Date.parse(`${spelled}Z`) || undefined
  const day = isoDate(spelled, order)
  if (!day) return undefined
  const share = SHARE_OF_DAY.exec(spelled)?.[1]
  if (share) return Date.parse(day) + Math.round((Number(`0.${share}`) * DAY_MS) / 1000) * 1000
  const [, hours = 0, minutes = 0, seconds = 0, half] = TIME_OF_DAY.exec(spelled) ?? []
  const hour = half ? (+hours % 12) + (half.toLowerCase() === "p" ? 12 : 0) : +hours
  return Date.parse(day) + ((hour * 60 + +minutes) * 60 + +seconds) * 1000
}

/** The id gives the exact time that a date with no zone only comes near. Where they disagree, the id is not one of X's. */
export function inexactTime(spelled: string, id: string, order?: DateOrder): number | undefined {
  const [stated, inId] = [spelledTime(spelled, order), timeInId(id)]
  if (inId === undefined) return stated
  const readings = stated ? [stated] : DATE_ORDERS.flatMap((other) => spelledTime(spelled, other) ?? [])
  return readings.length === 0 || readings.some((time) => Math.abs(time - inId) < 2 * DAY_MS) ? inId : stated
}
