import { useMemo, type ReactElement } from "react"

import { byPriority } from "../../../core/desk/arrange"
import type { DeskPost } from "../../../core/desk/story"
import { watcher } from "../../../core/desk/watch-terms"
import { MOST_TEXT_CHARACTERS } from "../../../core/text/sentences"
import { withWatch } from "../../../desk/marks"
import { StoryList } from "../list/story-list"
import { useStories } from "../stories"
import { useDeskStrings } from "../use-desk-strings"
import { usePreferences } from "../use-preferences"
import { rankText, useRankedText } from "./ranked-text"

function Sentences({ scored, total }: { scored: DeskPost[]; total: number }): ReactElement {
  const strings = useDeskStrings()
  const { watchTerms } = usePreferences()
  const { byId } = useStories()
  const ranked = useMemo(() => {
    const watches = watcher(watchTerms)
    return byPriority(scored.map((lead) => withWatch({ id: lead.id, lead, copies: [], watched: 0 }, watches)))
  }, [scored, watchTerms])
  const stories = useMemo(() => ranked.map((story) => byId.get(story.id) ?? story), [ranked, byId])
  const unscored = total > scored.length ? ` · ${strings.unscored(total - scored.length)}` : ""
  return <StoryList stories={stories} summary={strings.sentences(total) + unscored} />
}

export function AnyText(): ReactElement {
  const strings = useDeskStrings()
  const { text, url, scored, done, total } = useRankedText()
  return (
    <>
      <form
        className="any-text"
        data-ranked={scored !== null}
        onSubmit={(event) => {
          event.preventDefault()
          void rankText({ text, url })
        }}
      >
        <label htmlFor="any-text">{strings.textLabel}</label>
        <textarea
          id="any-text"
          dir={text ? "auto" : undefined}
          placeholder={strings.textPlaceholder}
          required
          value={text}
          onChange={({ target }) => useRankedText.setState({ text: target.value, url: null })}
          onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
            if (key === "Enter" && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit()
            if (key === "Escape") currentTarget.blur()
          }}
        />
        <p className="quiet">{strings.textHint}</p>
        <button className="button primary">{strings.rank}</button>
        {text.length > MOST_TEXT_CHARACTERS && <p className="notice">{strings.textTooLong(MOST_TEXT_CHARACTERS)}</p>}
        {!scored && total > 0 && <progress aria-label={strings.ranking} value={done} max={total} />}
      </form>
      {scored && <Sentences scored={scored} total={total} />}
    </>
  )
}
