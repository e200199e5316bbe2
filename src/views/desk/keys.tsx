import { useEffect, type ReactElement } from "react"
import { create } from "zustand"

import { physicalKey } from "../use-keys"
import type { DeskStrings } from "./strings/en"

/** Each shortcut's physical key, which is the same under a Turkish or an Arabic layout. */
export const KEYS = {
  keyNext: "KeyJ",
  keyPrevious: "KeyK",
  keyExpand: "Enter",
  openOriginal: "KeyO",
  keyShortlist: "KeyS",
  toCheck: "Digit1",
  taken: "Digit2",
  checked: "Digit3",
  keyDismiss: "KeyD",
  note: "KeyN",
  copy: "KeyC",
  keyFresh: "KeyR",
  search: "KeyF",
  watchTerms: "KeyW",
  keyView: "KeyV",
  keyLeave: "Escape",
  keys: "KeyH",
} satisfies Partial<Record<keyof DeskStrings, string>>

export type Shortcut = keyof typeof KEYS

const ARROWS: Partial<Record<string, string>> = { ArrowDown: KEYS.keyNext, ArrowUp: KEYS.keyPrevious }
const TYPED_IN = 'textarea, select, input:not([type="radio"], [type="file"])'

export function useShortcuts(actions: Partial<Record<Shortcut, () => unknown>>): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { target, ctrlKey, metaKey, altKey, repeat } = event
      const code = physicalKey(event)
      if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return
      if (code !== KEYS.keyLeave && target.matches(TYPED_IN)) return
      const pressed = (!target.matches("input") && ARROWS[code]) || code
      const action = Object.entries(actions).find(([name]) => KEYS[name as Shortcut] === pressed)?.[1]
      if (!action) return
      if (code !== KEYS.keyLeave) event.preventDefault()
      // A key held down moves on, but must not flip a row back and forth.
      if (!repeat || pressed === KEYS.keyNext || pressed === KEYS.keyPrevious) action()
    }
    addEventListener("keydown", onKey)
    return () => removeEventListener("keydown", onKey)
  })
}

type Layout = ReadonlyMap<string, string>
const useLayout = create<Layout>(() => new Map())
void (navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } }).keyboard
  ?.getLayoutMap()
  .then((layout) => useLayout.setState(layout, true), console.error)

/** A shortcut's key, as it is printed on this keyboard: Turkish F has other letters in these places. */
export function Key({ of }: { of: Shortcut }): ReactElement {
  const code = KEYS[of]
  const printed = useLayout((layout) => (code.startsWith("Key") ? layout.get(code) : undefined))
  return <kbd>{printed?.toUpperCase() ?? code.replace(/^(Key|Digit)|ape$/, "")}</kbd>
}
