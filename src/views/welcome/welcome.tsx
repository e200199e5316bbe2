import type { ReactElement } from "react"

import { saveSettings } from "../../settings/settings"
import { Brand } from "../brand"
import { LanguagePicker } from "../language-picker"
import { usePageLocale } from "../use-locale"
import { useStrings } from "../use-strings"
import { DemoTimeline } from "./demo-timeline"
import { WELCOME_STRINGS } from "./strings"

const POINTS = ["private", "verdict", "desk", "pin"] as const

export function Welcome(): ReactElement {
  const strings = { ...usePageLocale().strings, ...useStrings(WELCOME_STRINGS) }
  return (
    <div className="welcome">
      <header>
        <Brand />
        <LanguagePicker onChange={(change) => void saveSettings(change)} />
      </header>
      <main>
        <div className="introduction">
          <h1>{strings.welcomeTitle}</h1>
          <p className="lead">{strings.welcomeLead}</p>
          <a className="action" href="https://x.com/home" target="_blank" rel="noreferrer">
            {strings.openX}
          </a>
          {POINTS.map((point) => (
            <section key={point}>
              <h2>{strings[`${point}Title`]}</h2>
              <p>{strings[`${point}Text`]}</p>
            </section>
          ))}
        </div>
        <DemoTimeline />
      </main>
    </div>
  )
}
