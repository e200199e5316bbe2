import type { ReactElement } from "react"

import type { Answer } from "../../labels/database"
import { useWords } from "./use-words"

export function AnswerTags({
  checkWorthy,
  relevant,
  skipped,
}: Pick<Answer, "checkWorthy" | "relevant" | "skipped">): ReactElement {
  const words = useWords()
  if (skipped) return <span className="tag">{`${words.skipped}: ${words[skipped]}`}</span>
  return (
    <>
      <span className={checkWorthy ? "tag yes" : "tag"}>{checkWorthy ? words.checkWorthy : words.notCheckWorthy}</span>
      {relevant !== null && <span className="tag">{relevant ? words.relevant : words.notRelevant}</span>}
    </>
  )
}
