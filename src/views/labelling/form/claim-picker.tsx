import { useEffect, useEffectEvent, useId, useState, type ReactElement } from "react"

import { archiveStore } from "../../../archive/store"
import { madeId } from "../../../core/claims/tidy-claim"
import { LONGEST_TEXT, type JudgedClaim } from "../../../core/judgments/judgment"
import { matchClaims } from "../../../desk/client"
import { useWords } from "../use-words"
import type { DraftForm } from "./use-draft"

const SUGGESTIONS = 3
const LOW_BAR = 0.01
const TYPING_PAUSE_MS = 200

/** Without `minScore`, only a claim that passes as a match. With the matcher out of order, there is none to suggest. */
async function claimsLike(text: string, options: { top: number; minScore?: number }): Promise<JudgedClaim[]> {
  const matches = await archiveStore.archives
    .count()
    .then((lists) => (lists > 0 ? matchClaims(text, options) : []))
    .catch(() => [])
  return matches.map(({ claim: { id, text, publisher } }) => ({
    id,
    text: text.slice(0, LONGEST_TEXT),
    ...(publisher && { publisher }),
  }))
}

/** Suggests claims from the user's lists. A clear match is chosen for them, unless they have begun to answer. */
export function ClaimPicker({ form }: { form: DraftForm }): ReactElement {
  const words = useWords()
  const name = useId()
  const { post, claim, seconds } = form.draft
  const [query, setQuery] = useState("")
  const [found, setFound] = useState<JudgedClaim[]>([])
  const choose = (chosen: JudgedClaim | null): void => void form.change({ claim: chosen, relevant: null })

  const suggest = useEffectEvent(([best]: JudgedClaim[]) => best && seconds === 0 && form.suggest(best))
  useEffect(() => void claimsLike(post.text, { top: 1 }).then(suggest), [post.text])
  useEffect(() => {
    let wanted = true
    const search = (): void =>
      void claimsLike(query.trim() || post.text, { top: SUGGESTIONS, minScore: LOW_BAR }).then(
        (claims) => wanted && setFound(claims),
      )
    const timer = setTimeout(search, query ? TYPING_PAUSE_MS : 0)
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }, [query, post.text])

  const typed = query.trim() ? { id: madeId({ text: query.trim() }), text: query.trim() } : null
  const offered = [...found, ...(typed ? [typed] : [])]
  const options = [...(claim && !offered.some(({ id }) => id === claim.id) ? [claim] : []), ...offered, null]
  return (
    <fieldset className="claims">
      <legend>{words.claim}</legend>
      {options.map((option) => (
        <label key={option?.id ?? ""} title={option?.text}>
          <input type="radio" name={name} checked={option?.id === claim?.id} onChange={() => choose(option)} />
          <span>
            {option && option === typed && `${words.ownClaim} `}
            <bdi>{option?.text ?? words.noClaim}</bdi>
          </span>
        </label>
      ))}
      <input
        type="search"
        dir={query ? "auto" : undefined}
        maxLength={LONGEST_TEXT}
        aria-label={words.findClaim}
        placeholder={words.findClaim}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
    </fieldset>
  )
}
