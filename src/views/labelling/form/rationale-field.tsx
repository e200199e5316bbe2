import { useEffect, useId, useState, type KeyboardEvent, type ReactElement, type Ref } from "react"

import { LONGEST_RATIONALE } from "../../../core/judgments/judgment"
import { rationales } from "../../../labels/rationales"
import { useWords } from "../use-words"

const COMPLETIONS = 5

let loading: Promise<void> | undefined

interface Props {
  ref: Ref<HTMLInputElement>
  value: string
  placeholder: string
  onChange: (rationale: string) => void
  onEnter: () => void
}

/** Free text. The arrow keys step through the annotator's earlier rationales, and Escape goes back to the answer keys. */
export function RationaleField({ ref, value, placeholder, onChange, onEnter }: Props): ReactElement {
  const words = useWords()
  const id = useId()
  const [typed, setTyped] = useState(value)
  const [, setLoaded] = useState(false)
  // With storage out of order there is nothing to complete from, and the save will say why.
  useEffect(() => void (loading ??= rationales.load().catch(() => undefined)).then(() => setLoaded(true)), [])
  const options = rationales.completions(typed, COMPLETIONS)
  const active = options.indexOf(value)

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (event.nativeEvent.isComposing) return
    if (step) onChange([typed, ...options].at((active + 1 + step) % (options.length + 1)) ?? typed)
    else if (event.key === "Enter") onEnter()
    else if (event.key === "Escape") event.currentTarget.blur()
    else return
    event.preventDefault()
  }

  return (
    <div className="rationale">
      <label htmlFor={id}>{words.askWhy}</label>
      <input
        {...{ id, ref, value, placeholder, onKeyDown }}
        role="combobox"
        dir={value ? "auto" : undefined}
        autoComplete="off"
        maxLength={LONGEST_RATIONALE}
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={`${id}-list`}
        aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
        onChange={({ target }) => {
          setTyped(target.value)
          onChange(target.value)
        }}
      />
      <div className="completions">
        {options.length > 0 && <kbd aria-hidden>↓</kbd>}
        <ul id={`${id}-list`} role="listbox" aria-label={words.earlierReasons} hidden={options.length === 0}>
          {options.map((option, at) => (
            <li
              key={option}
              id={`${id}-${at}`}
              role="option"
              dir="auto"
              aria-selected={at === active}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => onChange(option)}
            >
              {option}
            </li>
          ))}
        </ul>
      </div>
    </div>
  )
}
