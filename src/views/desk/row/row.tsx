import { memo, useMemo, type ReactElement, type ReactNode } from "react"

import { differenceBetween } from "../../../core/desk/differences"
import { isFromX, isShortlisted, latestTime, totalReach, type Story } from "../../../core/desk/story"
import { variantsOf, type Variant } from "../../../core/desk/variants"
import { isFlagged } from "../../../core/model/assessment"
import { formatPercent } from "../../../i18n/locale"
import { useLocale } from "../../use-locale"
import { formatAge, formatCompact, formatTime } from "../format"
import { Icon, IconButton } from "../icon"
import { useNow } from "../list/use-now"
import { publisherOf, useMatches, type Found } from "../matches"
import { useDeskStrings } from "../use-desk-strings"
import { setStatus } from "./actions"
import { Details } from "./details"
import { MarkedText } from "./marked-text"
import { useKeywords } from "./use-keywords"

interface Props {
  story: Story
  open: boolean
  onOpen: (id: string | null) => void
  watches: (text: string) => boolean
}

/** A collapsed row shows three lines, which this many characters always fill. */
const COLLAPSED_CHARACTERS = 700

function Figures({ story, children }: { story: Story; children: ReactNode }): ReactElement {
  const strings = useDeskStrings()
  const locale = useLocale()
  const now = useNow()
  const { lead, status, note, watched } = story
  const [reach, time] = [totalReach(story), latestTime(story)]
  return (
    <span className="figures">
      <b className="score" data-flagged={isFlagged(lead.assessment, "balanced")} title={locale.strings.badgeScore}>
        {formatPercent(lead.assessment.score, locale)}
      </b>
      {reach > 0 && (
        <span title={strings.reach}>
          <Icon name="reach" />
          <span className="unseen">{strings.reach}</span>
          {formatCompact(reach, locale)}
        </span>
      )}
      {isFromX(lead) ? <span title={formatTime(time, locale)}>{formatAge(now - time, locale)}</span> : children}
      {watched === 1 && (
        <span className="watching" role="img" aria-label={strings.watched} title={strings.watched}>
          <Icon name="watch" />
        </span>
      )}
      {note && (
        <span role="img" aria-label={strings.note} title={note}>
          <Icon name="note" />
        </span>
      )}
      {status && <span className={`status ${status}`}>{strings[status]}</span>}
    </span>
  )
}

/** Always one line, so that a copy or a match that comes later moves nothing. */
function Tags({ story, variants, matches: [match] }: { story: Story; variants: Variant[] } & Found): ReactElement {
  const strings = useDeskStrings()
  const { strings: badge } = useLocale()
  const { lead, copies } = story
  const differences = variants.map(({ difference }) => difference)
  if (match?.differs) differences.push(differenceBetween(lead.text, match.claim.text))
  const differs = (["negation", "number"] as const).find((kind) => differences.some((difference) => difference[kind]))
  return (
    <span className="tags">
      {copies.length > 0 ? (
        <span className="copy-count" data-count={copies.length + 1}>
          <Icon name="copies" />
          <span>{strings.posts(copies.length + 1)}</span>
        </span>
      ) : (
        <bdi className="author">{lead.author ?? (lead.url && new URL(lead.url).hostname)}</bdi>
      )}
      {lead.translated && <span className="tag">{badge.badgeTranslated}</span>}
      {lead.excerpt && <span className="tag">{badge.badgeExcerpt}</span>}
      {differs && <span className="tag caution">{strings[`${differs}Differs`]}</span>}
      {match && (
        <span className="tag similar">
          <span>{strings.similarTo(`\u2068${publisherOf(match)}\u2069`)}</span>
          {match.claim.verdict && <q dir="auto">{match.claim.verdict}</q>}
        </span>
      )}
    </span>
  )
}

export const Row = memo(function Row({ story, open, onOpen, watches }: Props): ReactElement {
  const strings = useDeskStrings()
  const { id, lead, status, watched } = story
  const found = useMatches(lead.text)
  const keywords = useKeywords(lead, open)
  const variants = useMemo(() => variantsOf(story), [story])
  const shortlisted = isShortlisted(story)
  const tags = <Tags story={story} variants={variants} {...found} />
  return (
    <li className="story" data-status={status}>
      <button className="story-head" aria-expanded={open} onClick={() => onOpen(open ? null : id)}>
        <Figures story={story}>{tags}</Figures>
        <MarkedText
          text={open ? lead.text : lead.text.slice(0, COLLAPSED_CHARACTERS)}
          lang={lead.assessment.lang}
          marks={open ? { raised: keywords } : {}}
          watches={watched ? watches : undefined}
        />
        {isFromX(lead) && tags}
      </button>
      <IconButton
        icon="star"
        label={shortlisted ? strings.removeFromShortlist : strings.addToShortlist}
        data-active={shortlisted}
        tabIndex={open ? 0 : -1}
        onClick={() => setStatus(story, shortlisted ? undefined : "toCheck")}
      />
      {open && <Details story={story} variants={variants} found={found} />}
    </li>
  )
})
