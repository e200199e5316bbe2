import { useId, type ReactElement } from "react"

import type { Query } from "../../core/desk/arrange"
import type { Status } from "../../core/desk/story"
import { useDeskStrings } from "./use-desk-strings"

interface Props<Choice> {
  label: string
  choices: readonly Choice[]
  chosen: Choice | undefined
  onChoose: (choice: Choice) => void
}

export function Segments<Choice extends Status | Query["order"]>(props: Props<Choice>): ReactElement {
  const { label, choices, chosen, onChoose } = props
  const strings = useDeskStrings()
  const name = useId()
  return (
    <div className="choices" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === chosen} onChange={() => onChoose(choice)} />
          {strings[choice]}
        </label>
      ))}
    </div>
  )
}
