import { createStore } from "zustand/vanilla"

import { SENSITIVITIES, type Sensitivity } from "../core/model/assessment"
import { LANGUAGES, type Language } from "../core/text/languages"

export interface Settings {
  enabled: boolean
  sensitivity: Sensitivity
  language: Language | "auto"
  /** Labelling mode: scores and badges are hidden, since they bias labels. */
  labelling: boolean
  /** Changes whenever another pack is chosen, which tells tabs to score again. */
  packChoice: string
}

const DEFAULTS: Settings = {
  enabled: true,
  sensitivity: "balanced",
  language: "auto",
  labelling: false,
  packChoice: "",
}

export const settingsStore = createStore<Settings>(() => DEFAULTS)

function validSettings(stored: Record<string, unknown>): Settings {
  return {
    enabled: stored.enabled !== false,
    sensitivity: SENSITIVITIES.find((value) => value === stored.sensitivity) ?? DEFAULTS.sensitivity,
    language: LANGUAGES.find((value) => value === stored.language) ?? DEFAULTS.language,
    labelling: stored.labelling === true,
    packChoice: typeof stored.packChoice === "string" ? stored.packChoice : "",
  }
}

/** Fills the store and keeps it current. If storage fails, the defaults hold and badges go on. */
export async function followSettings(): Promise<void> {
  const load = (): Promise<void> =>
    chrome.storage.local
      .get(Object.keys(DEFAULTS))
      .then((stored) => settingsStore.setState(validSettings(stored)), console.error)
  chrome.storage.local.onChanged.addListener(() => void load())
  await load()
}

/** Shows the change at once, and takes it back if it cannot be stored. */
export async function saveSettings(change: Partial<Settings>): Promise<boolean> {
  const before = settingsStore.getState()
  settingsStore.setState(change)
  try {
    await chrome.storage.local.set(change)
    return true
  } catch {
    settingsStore.setState(before)
    return false
  }
}
