import type { ReactElement } from "react"
import { useStore } from "zustand"

import { isLanguage } from "../core/text/languages"
import { LOCALES } from "../i18n/locale"
import { settingsStore, type Settings } from "../settings/settings"
import { useLocale } from "./use-locale"

export function LanguagePicker({ onChange }: { onChange: (change: Partial<Settings>) => void }): ReactElement {
  const { strings } = useLocale()
  const { language } = useStore(settingsStore)
  return (
    <label className="setting">
      {strings.language}
      <select
        value={language}
        onChange={({ target }) => onChange({ language: isLanguage(target.value) ? target.value : "auto" })}
      >
        <option value="auto">{strings.automatic}</option>
        {Object.values(LOCALES).map(({ lang, strings }) => (
          <option key={lang} value={lang} lang={lang}>
            {strings.languageName}
          </option>
        ))}
      </select>
    </label>
  )
}
