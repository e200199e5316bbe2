import type { Language } from "../core/text/languages"
import { useLocale } from "./use-locale"

/** A view's own strings. They live beside it, since the content script carries all of src/i18n. */
export function useStrings<Strings>(translations: Record<Language, Strings>): Strings {
  return translations[useLocale().lang]
}
