import type { ReactElement } from "react"

import type { Task } from "../../../core/campaign/protocol"
import type { Draft } from "../../../labels/database"
import { AnswerTags } from "../answer-tags"
import { ClaimPane, PostPane } from "../form/subject"
import { useWords } from "../use-words"

export interface Practised {
  given: Draft
  right: NonNullable<Task["practice"]>
}

export function Feedback({ given, right, onNext }: Practised & { onNext: () => void }): ReactElement {
  const words = useWords()
  const agrees = given.checkWorthy === right.checkWorthy && (right.relevant ?? given.relevant) === given.relevant
  return (
    <>
      <div className="side-by-side">
        {given.claim && <ClaimPane claim={given.claim} />}
        <PostPane post={given.post} />
      </div>
      <div role="status" className="feedback">
        <h3>{agrees ? words.practiceRight : words.practiceWrong}</h3>
        <p className="row">
          <AnswerTags {...right} skipped={null} />
        </p>
        <p className="user-text" dir="auto">
          {right.explanation}
        </p>
      </div>
      <p>
        <button className="button primary" autoFocus onClick={onNext}>
          {words.next} <kbd aria-hidden>Enter</kbd>
        </button>
      </p>
    </>
  )
}
