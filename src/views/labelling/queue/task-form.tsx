import type { ReactElement } from "react"

import { SKIP_REASONS } from "../../../core/judgments/judgment"
import { postAddress } from "../../../core/posts/addresses"
import type { Draft } from "../../../labels/database"
import { settingsStore } from "../../../settings/settings"
import { Questions } from "../form/questions"
import { ClaimPane, PostPane } from "../form/subject"
import { useDraft } from "../form/use-draft"
import { useKeys } from "../../use-keys"
import { useWords } from "../use-words"

const FIRST_SKIP_DIGIT = 7

export function TaskForm({ draft, onSaved }: { draft: Draft; onSaved: (draft: Draft) => void }): ReactElement {
  const words = useWords()
  const form = useDraft(draft, onSaved)
  const address = postAddress(draft.post.id)

  function openOriginal(): void {
    if (!address) return
    const { enabled, labelling } = settingsStore.getState()
    if (enabled && !labelling) form.change({ scoreVisible: true })
    void chrome.tabs.create({ url: address })
  }

  useKeys({
    Digit0: openOriginal,
    ...Object.fromEntries(
      SKIP_REASONS.map((skipped, at) => [`Digit${FIRST_SKIP_DIGIT + at}`, () => form.save({ skipped })]),
    ),
  })

  return (
    <>
      <div className="side-by-side">
        {draft.claim && <ClaimPane claim={draft.claim} />}
        <PostPane post={draft.post}>
          {address && (
            <button className="link" aria-keyshortcuts="0" onClick={openOriginal}>
              {words.original} <kbd aria-hidden>0</kbd>
            </button>
          )}
        </PostPane>
      </div>
      <Questions form={form} autoAdvance>
        <div className="row grow skips" role="group" aria-label={words.skip}>
          <span className="quiet">{words.skip}</span>
          {SKIP_REASONS.map((skipped, at) => (
            <button
              key={skipped}
              className="button"
              aria-keyshortcuts={String(FIRST_SKIP_DIGIT + at)}
              onClick={() => form.save({ skipped })}
            >
              <kbd aria-hidden>{FIRST_SKIP_DIGIT + at}</kbd>
              {words[skipped]}
            </button>
          ))}
        </div>
      </Questions>
    </>
  )
}
