import { useLiveQuery } from "dexie-react-hooks"
import type { ReactElement } from "react"

import { currentTeam, database, type Draft } from "../../../labels/database"
import { useWords } from "../use-words"
import { ClaimPicker } from "./claim-picker"
import { Questions } from "./questions"
import { ClaimPane, PostPane } from "./subject"
import { useDraft, type DraftForm } from "./use-draft"

/** Says, before the label is saved, where the post's text will go. */
function Destination({ form: { draft, change } }: { form: DraftForm }): ReactElement | null {
  const words = useWords()
  const team = useLiveQuery(async () => (await currentTeam().catch(() => null)) ?? null)
  const { visibility } = draft.post
  if (visibility === "protected") return <p className="notice">{words.isProtected}</p>
  // Until the team is known, any wording could be wrong.
  if (team === undefined) return null
  if (visibility === "public" && !team && !draft.keepLocal) return null
  return (
    <div className={visibility === "unknown" && team ? "destination notice" : "destination quiet"}>
      <p>
        {visibility === "unknown" && `${words.notShownPublic} `}
        {!draft.keepLocal && (team?.server ? words.willSend(team.briefing.name) : words.mayBeSent)}
      </p>
      <label>
        <input
          type="checkbox"
          checked={draft.keepLocal}
          onChange={({ target }) => change({ keepLocal: target.checked })}
        />
        {words.keepLocal}
      </label>
    </div>
  )
}

interface Props {
  draft: Draft
  /** A campaign's item keeps its claim, and is the team's already. */
  assigned?: boolean
  onClose: (saved: boolean) => void
}

/** The form outside the queue: for a post met while scrolling, and for correcting a label. */
export function PostForm({ draft: initial, assigned, onClose }: Props): ReactElement {
  const words = useWords()
  const form = useDraft(initial, () => onClose(true))
  const { key, post, claim, scoreVisible, replaces } = form.draft
  return (
    <div className="post-form">
      <PostPane post={post} />
      {!assigned && <Destination form={form} />}
      {assigned ? claim && <ClaimPane claim={claim} /> : <ClaimPicker form={form} />}
      <Questions form={form}>
        <button className="button" onClick={() => void database.drafts.delete(key).finally(() => onClose(false))}>
          {replaces ? words.cancel : words.discard}
        </button>
      </Questions>
      {scoreVisible && <p className="quiet">{words.scoreShown}</p>}
    </div>
  )
}
