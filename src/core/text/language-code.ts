import { isLanguage, LANGUAGES } from "./languages"
import { foldedWords } from "./near-duplicates"

/** A missing value, and the codes that X gives to posts with no words. */
const NO_LANGUAGE = /^(na|nan|und|zxx|art|q[a-t][a-z])$/i

let languageNames: Map<string, string> | undefined

/** "tr" for "TR", "tr_TR", "tur", "Turkish" or "Türkçe". */
export function languageCode(spelled = ""): string | undefined {
  if (isLanguage(spelled)) return spelled
  const code = /^[a-z]{2,3}(?=$|[-_.])/i.exec(spelled.trim())?.[0]
  if (code) return NO_LANGUAGE.test(code) ? undefined : Intl.getCanonicalLocales(code)[0]
  if (!spelled) return undefined
  languageNames ??= new Map(
    LANGUAGES.flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: "language" })
      return LANGUAGES.map((language) => [foldedWords(names.of(language) ?? "").join(), language] as const)
    }),
  )
  return languageNames.get(foldedWords(spelled).join())
}
