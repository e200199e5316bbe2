import { useEffect, useState, type ReactElement } from "react"

import { STATUSES, type Story } from "../../../core/desk/story"
import type { Variant } from "../../../core/desk/variants"
import { mark } from "../../../desk/marks"
import { useLocale } from "../../use-locale"
import { formatTime } from "../format"
import { Icon } from "../icon"
import { Key } from "../keys"
import { useCopy } from "../list/share-bar"
import type { Found } from "../matches"
import { Segments } from "../segments"
import { attempt } from "../toast"
import { useDeskStrings } from "../use-desk-strings"
import { setStatus } from "./actions"
import { Copies, Similar } from "./related"
import { Why } from "./why"

const LONGEST_NOTE = 5000

export function Details({ story, variants, found }: { story: Story; variants: Variant[]; found: Found }): ReactElement {
  const strings = useDeskStrings()
  const locale = useLocale()
  const copy = useCopy()
  // Only until it is stored, since another window may change the stored note.
  const [typed, setTyped] = useState<string | null>(null)
  const stored = story.note ?? ""
  const note = typed ?? stored
  useEffect(() => setTyped((typed) => (typed === stored ? null : typed)), [stored])
  function write(note: string): void {
    setTyped(note)
    void attempt(() => mark(story, { note }))
  }
  return (
    <div className="details">
      {story.lead.postedAt !== null && (
        <p className="quiet">
          <bdi>{story.lead.author}</bdi> · {formatTime(story.lead.postedAt, locale)}
        </p>
      )}
      <Similar text={story.lead.text} {...found} />
      <Why post={story.lead} />
      <Segments
        label={strings.status}
        choices={STATUSES}
        chosen={story.status}
        onChoose={(status) => setStatus(story, status)}
      />
      <textarea
        dir={note ? "auto" : undefined}
        aria-label={strings.note}
        placeholder={strings.notePlaceholder}
        maxLength={LONGEST_NOTE}
        value={note}
        onChange={({ target }) => write(target.value)}
      />
      <div className="actions">
        {story.lead.url && (
          <a className="button" href={story.lead.url} target="_blank" rel="noreferrer">
            <Icon name="open" />
            {strings.openOriginal} <Key of="openOriginal" />
          </a>
        )}
        <button className="button" onClick={() => copy([story])}>
          {strings.copy} <Key of="copy" />
        </button>
      </div>
      {variants.length > 0 && <Copies variants={variants} />}
    </div>
  )
}
