import { useState, type ComponentProps, type MouseEvent, type ReactElement } from "react"
import { useStore } from "zustand"

import { SENSITIVITIES } from "../../core/model/assessment"
import { openPanel } from "../../desk/open-panel"
import { saveSettings, settingsStore, type Settings } from "../../settings/settings"
import { Brand } from "../brand"
import { LanguagePicker } from "../language-picker"
import { usePageLocale } from "../use-locale"
import { Status } from "./status"

/** Firefox leaves a popup open over the tab that its link has opened. */
function PageLink({ href, ...link }: ComponentProps<"a">): ReactElement {
  function open(event: MouseEvent): void {
    event.preventDefault()
    void chrome.tabs.create({ url: href }).then(() => close())
  }
  return <a href={href} onClick={open} {...link} />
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
        <button className="button primary" onClick={() => void openPanel().then(() => close())}>
          {strings.openDesk}
        </button>
        <PageLink className="button" href="/tabs/labels.html">
          {strings.openLabels}
        </PageLink>
      </nav>
      <footer>
        <PageLink href="https://x.com/home">{strings.openX}</PageLink>
        <PageLink href="/options.html">{strings.openModels}</PageLink>
        <PageLink href="/tabs/welcome.html">{strings.howItWorks}</PageLink>
      </footer>
    </main>
  )
}
