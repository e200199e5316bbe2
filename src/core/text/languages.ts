export const LANGUAGES = ["tr", "ar", "en"] as const
export type Language = (typeof LANGUAGES)[number]

export function isLanguage(code: string | null | undefined): code is Language {
  return LANGUAGES.some((language) => language === code)
}
