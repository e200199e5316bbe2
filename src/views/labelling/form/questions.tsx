import { useRef, type ReactElement, type ReactNode } from "react"

import type { Draft } from "../../../labels/database"
import { Fault } from "../../fault"
import { useKeys } from "../../use-keys"
import { useWords } from "../use-words"
import { RationaleField } from "./rationale-field"
import { missingFrom, type DraftForm } from "./use-draft"

interface QuestionProps {
  question: string
  answer: boolean | null
  /** The key for "yes"; "no" has the next. */
  digit: number
  onAnswer: (answer: boolean, withShift: boolean) => void
}

function Question({ question, answer, digit, onAnswer }: QuestionProps): ReactElement {
  const words = useWords()
  useKeys({
    [`Digit${digit}`]: ({ shiftKey }) => onAnswer(true, shiftKey),
    [`Digit${digit + 1}`]: ({ shiftKey }) => onAnswer(false, shiftKey),
  })
  return (
    <div className="question" role="group" aria-label={question}>
      <p>{question}</p>
      {[true, false].map((value, at) => (
        <button
          key={at}
          className={value === answer ? "button primary" : "button"}
          aria-pressed={value === answer}
          aria-keyshortcuts={String(digit + at)}
          onClick={({ shiftKey }) => onAnswer(value, shiftKey)}
        >
          <kbd aria-hidden>{digit + at}</kbd>
          {value ? words.yes : words.no}
        </button>
      ))}
    </div>
  )
}

interface Props {
  form: DraftForm
  /** "Not check-worthy" saves by itself. */
  autoAdvance?: boolean
  /** Further buttons. */
  children?: ReactNode
}

/** The three questions of the TrClaim-19 study. The popup, the queue and editing all ask them through this. */
export function Questions({ form, autoAdvance, children }: Props): ReactElement {
  const words = useWords()
  const field = useRef<HTMLInputElement>(null)
  const { draft, change, save, missing, fault } = form
  useKeys({ Enter: () => save() })

  function answer(given: Partial<Draft>, withShift: boolean): void {
    // While a reopened answer is being corrected, the other question's old answer is no reason to move on.
    const isLast = "checkWorthy" in given || draft.relevant === null
    const changed = change(given)
    if (missingFrom(changed) === "needAnswer" || !isLast) return
    if (autoAdvance && !changed.checkWorthy && !withShift && !changed.rationale) save()
    else field.current?.focus()
  }

  const optional = autoAdvance ? words.whyOptionalQueue : words.whyOptional
  return (
    <div className="questions">
      {draft.claim && (
        <Question
          question={words.askRelevant}
          answer={draft.relevant}
          digit={1}
          onAnswer={(relevant, shift) => answer({ relevant }, shift)}
        />
      )}
      <Question
        question={words.askCheckWorthy}
        answer={draft.checkWorthy}
        digit={3}
        onAnswer={(checkWorthy, shift) => answer({ checkWorthy }, shift)}
      />
      <RationaleField
        ref={field}
        value={draft.rationale}
        placeholder={draft.checkWorthy ? words.whyHint : optional}
        onChange={(rationale) => change({ rationale })}
        onEnter={save}
      />
      <Fault cause={missing && words[missing]} />
      <Fault lead={words.writeFailed} cause={fault} />
      <div className="row">
        <button className="button primary" onClick={() => save()}>
          {words.save} <kbd aria-hidden>Enter</kbd>
        </button>
        {children}
      </div>
    </div>
  )
}
