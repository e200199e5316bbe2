import type { Locale } from "../../i18n/locale"

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const

export function formatCompact(amount: number, { lang }: Locale): string {
  return amount.toLocaleString(lang, { notation: "compact" })
}

export function formatTime(time: number, { lang }: Locale): string {
  return new Date(time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" })
}

export function formatAge(ms: number, { lang }: Locale): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= size) ?? UNITS[2]
  const unitDisplay = lang === "en" ? "narrow" : "short"
  return Math.max(1, Math.floor(ms / size)).toLocaleString(lang, { style: "unit", unit, unitDisplay })
}
