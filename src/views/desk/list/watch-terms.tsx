import { useRef, useState, type ReactElement } from "react"

import { queryWords } from "../../../core/text/search-words"
import { changeWatchTerms } from "../../../desk/marks"
import { Icon } from "../icon"
import { useShortcuts } from "../keys"
import { attempt } from "../toast"
import { useDeskStrings } from "../use-desk-strings"
import { usePreferences } from "../use-preferences"

const LONGEST_ENTRY = 2000

/** Commas part several terms, and a term that differs only in case or accents is the same term. */
function withTyped(terms: string[], typed: string): string[] {
  const all = [...terms, ...typed.split(/[,،;]/).map((term) => term.trim())]
  const keys = all.map((term) => queryWords(term).join(" "))
  return all.filter((_, at) => keys[at] && keys.indexOf(keys[at]) === at)
}

export function WatchTerms(): ReactElement {
  const strings = useDeskStrings()
  const { watchTerms } = usePreferences()
  const field = useRef<HTMLInputElement>(null)
  const [typed, setTyped] = useState("")
  useShortcuts({ watchTerms: () => field.current?.focus() })

  function remove(term: string): void {
    field.current?.focus()
    void attempt(() => changeWatchTerms((terms) => terms.filter((other) => other !== term)))
  }

  return (
    <form
      className="watch-terms"
      aria-label={strings.watchTerms}
      onSubmit={(event) => {
        event.preventDefault()
        setTyped("")
        void attempt(() => changeWatchTerms((terms) => withTyped(terms, typed)))
      }}
    >
      <Icon name="watch" />
      {watchTerms.map((term) => (
        <button key={term} type="button" aria-label={strings.removeTerm(term)} onClick={() => remove(term)}>
          <bdi>{term}</bdi>
          <Icon name="close" />
        </button>
      ))}
      <input
        ref={field}
        dir={typed ? "auto" : undefined}
        aria-label={strings.addTerm}
        placeholder={strings.addTerm}
        maxLength={LONGEST_ENTRY}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </form>
  )
}
