import { useEffectEvent, useLayoutEffect } from "react"

/** By physical key, so that Turkish and Arabic layouts work. The number pad counts as the number row. */
export type Keys = Partial<Record<string, (event: KeyboardEvent) => void>>

const TYPING = 'textarea, select, input:not([type="checkbox"], [type="radio"], [type="file"])'
const PRESSABLE = "a, summary, button:not([aria-pressed])"

export const physicalKey = ({ code }: KeyboardEvent): string =>
  code.replace(/^Numpad(?=\d)/, "Digit").replace("NumpadEnter", "Enter")

export function useKeys(keys: Keys): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const code = physicalKey(event)
    const { target, ctrlKey, altKey, metaKey, repeat } = event
    const isTargets = target instanceof Element && target.matches(code === "Enter" ? `${TYPING}, ${PRESSABLE}` : TYPING)
    if (!keys[code] || isTargets || ctrlKey || altKey || metaKey) return
    event.preventDefault()
    // A key held down must not answer the items that follow.
    if (!repeat) keys[code](event)
  })
  // A plain effect can run after the item is shown, and a quick first key would be lost.
  useLayoutEffect(() => {
    addEventListener("keydown", onKey)
    return () => removeEventListener("keydown", onKey)
  }, [])
}
