import { useState, type ReactElement } from "react"
import { useStore } from "zustand"

import { SENSITIVITIES } from "../../core/model/assessment"
import { saveSettings, settingsStore, type Settings } from "../../settings/settings"
import { Brand } from "../brand"
import { LanguagePicker } from "../language-picker"
import { usePageLocale } from "../use-locale"
import { Status } from "./status"

async function openDesk(): Promise<void> {
  const { id = chrome.windows.WINDOW_ID_CURRENT } = await chrome.windows.getCurrent()
  await chrome.sidePanel.open({ windowId: id })
  close()
}

export function Popup(): ReactElement {
  const { strings } = usePageLocale()
  const { enabled, sensitivity, labelling } = useStore(settingsStore)
  const [saved, setSaved] = useState(true)
  const save = (change: Partial<Settings>): void => void saveSettings(change).then(setSaved)

  return (
    <main className="popup">
      <header>
        <h1>
          <Brand />
        </h1>
        <input
          type="checkbox"
          role="switch"
          aria-label={strings.showBadges}
          title={strings.showBadges}
          checked={enabled}
          onChange={({ target }) => save({ enabled: target.checked })}
        />
      </header>
      <Status />
      <fieldset aria-describedby="sensitivity-hint">
        <legend>{strings.sensitivity}</legend>
        <div className="segments">
          {SENSITIVITIES.map((level) => (
            <label key={level}>
              <input
                type="radio"
                name="sensitivity"
                checked={level === sensitivity}
                onChange={() => save({ sensitivity: level })}
              />
              {strings[level]}
            </label>
          ))}
        </div>
        <p id="sensitivity-hint">{strings[`${sensitivity}Hint`]}</p>
      </fieldset>
      <div>
        <label className="setting">
          {strings.labelling}
          <input
            type="checkbox"
            aria-describedby="labelling-hint"
            checked={labelling}
            onChange={({ target }) => save({ labelling: target.checked })}
          />
        </label>
        <p id="labelling-hint">{strings.labellingHint}</p>
      </div>
      <LanguagePicker onChange={save} />
      {!saved && <p role="alert">{strings.saveFailed}</p>}
      <nav>
        <button className="button primary" onClick={() => void openDesk()}>
          {strings.openDesk}
        </button>
        <a className="button" href="/tabs/labels.html" target="_blank">
          {strings.openLabels}
        </a>
      </nav>
      <footer>
        <a href="https://x.com/home" target="_blank" rel="noreferrer">
          {strings.openX}
        </a>
        <a href="/options.html" target="_blank">
          {strings.openModels}
        </a>
        <a href="/tabs/welcome.html" target="_blank">
          {strings.howItWorks}
        </a>
      </footer>
    </main>
  )
}
