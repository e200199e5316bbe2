import type { ReactElement, ReactNode } from "react"

import type { JudgedClaim, SeenPost } from "../../../core/judgments/judgment"
import { useWords } from "../use-words"

export function PostPane({ post, children }: { post: SeenPost; children?: ReactNode }): ReactElement {
  const words = useWords()
  return (
    <section className="pane" aria-label={words.post}>
      <header>
        <strong>{words.post}</strong>
        {children}
      </header>
      <p className="user-text" dir="auto" tabIndex={0}>
        {post.text || words.noText}
      </p>
      {post.translated && <p className="quiet">{words.translated}</p>}
      {post.truncated && <p className="quiet">{words.truncated}</p>}
    </section>
  )
}

export function ClaimPane({ claim }: { claim: JudgedClaim }): ReactElement {
  const words = useWords()
  return (
    <section className="pane claim" aria-label={words.claim}>
      <header>
        <strong>{words.claim}</strong>
      </header>
      <p className="user-text" dir="auto" tabIndex={0}>
        {claim.text}
      </p>
    </section>
  )
}
