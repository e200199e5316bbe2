import { useLayoutEffect } from "react"
import { useStore } from "zustand"

import { chooseLocale, type Locale } from "../i18n/locale"
import { settingsStore } from "../settings/settings"

export function useLocale(): Locale {
  return chooseLocale(useStore(settingsStore).language, navigator.language)
}

/** For a page's root component: it also sets the document's language and direction. */
export function usePageLocale(): Locale {
  const locale = useLocale()
  useLayoutEffect(() => {
    document.documentElement.lang = locale.lang
    document.documentElement.dir = locale.dir
  }, [locale])
  return locale
}
