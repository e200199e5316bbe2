import type { ReactElement } from "react"

import { postAddress } from "../../../core/posts/addresses"
import type { Label } from "../../../labels/database"
import { useLocale } from "../../use-locale"
import { AnswerTags } from "../answer-tags"
import { useWords } from "../use-words"

interface Props {
  label: Label
  onEdit: () => void
  onDelete: () => void
}

export function LabelRow({ label: { judgment, delivery, refusal }, onEdit, onDelete }: Props): ReactElement {
  const words = useWords()
  const { lang } = useLocale()
  const { post, claim, rationale, skipped, createdAt } = judgment
  const address = postAddress(post.id)
  return (
    <li className="label-row">
      {/* Someone who skipped a post as distressing should not meet it again here. */}
      {skipped !== "distressing" && (
        <p className="user-text" dir="auto">
          {post.text || words.noText}
        </p>
      )}
      {claim && (
        <p className="quiet">
          {words.claim}: <bdi>{claim.text}</bdi>
        </p>
      )}
      <p className="row">
        <AnswerTags {...judgment} />
        <bdi>{rationale}</bdi>
      </p>
      <div className="row quiet">
        <span className="delivery" data-delivery={delivery}>
          {words[delivery]} {refusal && <bdi>({refusal})</bdi>}
        </span>
        <time className="grow" dateTime={createdAt}>
          · {new Date(createdAt).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" })}
        </time>
        {address && (
          <a href={address} target="_blank" rel="noreferrer">
            {words.original}
          </a>
        )}
        <button className="button" onClick={onEdit}>
          {words.edit}
        </button>
        <button className="button danger" onClick={onDelete}>
          {words.delete}
        </button>
      </div>
    </li>
  )
}
