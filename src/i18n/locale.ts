import type { Language } from "../core/text/languages"
import { ar } from "./ar"
import { en, type Strings } from "./en"
import { tr } from "./tr"

export interface Locale {
  lang: Language
  dir: "ltr" | "rtl"
  strings: Strings
}

export const LOCALES: Record<Language, Locale> = {
  tr: { lang: "tr", dir: "ltr", strings: tr },
  ar: { lang: "ar", dir: "rtl", strings: ar },
  en: { lang: "en", dir: "ltr", strings: en },
}

/** Many browsers are in English only by default, so Turkish or Arabic among the tags wins. */
export function chooseLocale(setting: Language | "auto", ...tags: string[]): Locale {
  if (setting !== "auto") return LOCALES[setting]
  const code = tags.map((tag) => tag.split("-")[0]).find((code) => code === "tr" || code === "ar")
  return LOCALES[code ?? "en"]
}

/** A date given as YYYY-MM-DD. */
export function formatDay(day: string, { lang }: Locale): string {
  return new Date(day).toLocaleDateString(lang, { dateStyle: "medium", timeZone: "UTC" })
}

export function formatPercent(share: number, { lang }: Locale): string {
  return share.toLocaleString(lang, { style: "percent" })
}
