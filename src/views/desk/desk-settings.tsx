import { useState, type ReactElement } from "react"

import { eraseShortlist, setHistoryDays, wipeHistory } from "../../desk/history"
import { saveSettings } from "../../settings/settings"
import { LanguagePicker } from "../language-picker"
import { attempt } from "./toast"
import { useDeskStrings } from "./use-desk-strings"
import { usePreferences } from "./use-preferences"

const HISTORY_DAYS = [0, 1, 7, 30]

export function DeskSettings(): ReactElement {
  const strings = useDeskStrings()
  const { historyDays } = usePreferences()
  const [asked, setAsked] = useState(false)
  function erase(): void {
    setAsked(false)
    void attempt(eraseShortlist, strings.erased)
  }
  return (
    <div className="sheet">
      <section className="panel">
        <h2>{strings.history}</h2>
        <p className="quiet">{strings.historyLead}</p>
        <label className="setting">
          {strings.keepFor}
          <select
            value={historyDays}
            onChange={({ target }) => void attempt(() => setHistoryDays(Number(target.value)))}
          >
            {HISTORY_DAYS.map((days) => (
              <option key={days} value={days}>
                {strings.days(days)}
              </option>
            ))}
          </select>
        </label>
        <button className="button danger" onClick={() => void attempt(wipeHistory, strings.wiped)}>
          {strings.wipe}
        </button>
        <p className="quiet">{strings.wipeHint}</p>
      </section>
      <section className="panel">
        <h2>{strings.shortlist}</h2>
        <button className="button" onClick={() => setAsked(!asked)}>
          {asked ? strings.cancel : strings.erase}
        </button>
        {asked && (
          <button className="button danger" onClick={erase}>
            {strings.eraseSure}
          </button>
        )}
      </section>
      <section className="panel">
        <LanguagePicker onChange={(change) => void saveSettings(change)} />
      </section>
    </div>
  )
}
