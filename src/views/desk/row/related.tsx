import type { ReactElement } from "react"

import { differenceBetween, type Difference } from "../../../core/desk/differences"
import type { Variant } from "../../../core/desk/variants"
import { formatDay } from "../../../i18n/locale"
import { Fault } from "../../fault"
import { useLocale } from "../../use-locale"
import { formatCompact } from "../format"
import { Icon } from "../icon"
import { publisherOf, type Found } from "../matches"
import { useDeskStrings } from "../use-desk-strings"
import { MarkedText } from "./marked-text"

const MOST_VARIANTS = 20

function Compared({ text, lang, difference }: { text: string; lang?: string; difference: Difference }): ReactElement {
  const strings = useDeskStrings()
  const kinds = (["number", "negation"] as const).filter((kind) => difference[kind])
  return (
    <>
      <MarkedText text={text} lang={lang} marks={{ differs: difference.words }} />
      {kinds.map((kind) => (
        <span key={kind} className="tag caution">
          {strings[`${kind}Differs`]}
        </span>
      ))}
    </>
  )
}

function Source({ name, url }: { name: string; url?: string | null }): ReactElement {
  if (!url) return <bdi>{name}</bdi>
  return (
    <a href={url} target="_blank" rel="noreferrer">
      <bdi>{name}</bdi>
      <Icon name="open" />
    </a>
  )
}

export function Similar({ text, matches, fault }: Found & { text: string }): ReactElement | null {
  const strings = useDeskStrings()
  const locale = useLocale()
  if (fault) return <Fault lead={strings.matchingFailed} cause={fault} />
  if (matches.length === 0) return null
  return (
    <section>
      <h2>{locale.strings.similarTo}</h2>
      <ul className="related similar">
        {matches.map((match, at) => {
          const { url, date, verdict, lang } = match.claim
          return (
            <li key={at}>
              <p className="source">
                <Source name={publisherOf(match)} url={url} />
                {date && <time dateTime={date}>{formatDay(date, locale)}</time>}
              </p>
              <Compared text={match.claim.text} lang={lang} difference={differenceBetween(text, match.claim.text)} />
              {verdict && (
                <p className="quiet">
                  {locale.strings.theirVerdict} <q dir="auto">{verdict}</q>
                </p>
              )}
            </li>
          )
        })}
      </ul>
      <p className="quiet">{strings.similarHint}</p>
    </section>
  )
}

export function Copies({ variants }: { variants: Variant[] }): ReactElement {
  const strings = useDeskStrings()
  const locale = useLocale()
  return (
    <section>
      <h2>{strings.copies}</h2>
      <ul className="related">
        {variants.slice(0, MOST_VARIANTS).map(({ first, count, reach, difference }) => (
          <li key={first.id}>
            <p className="source">
              <Source name={first.author ?? "X"} url={first.url} />
              {count > 1 && <span>{strings.posts(count)}</span>}
              {reach > 0 && <span>{`${strings.reach}: ${formatCompact(reach, locale)}`}</span>}
            </p>
            <Compared text={first.text} lang={first.assessment.lang} difference={difference} />
          </li>
        ))}
      </ul>
      {variants.length > MOST_VARIANTS && (
        <p className="quiet">{strings.moreCopies(variants.length - MOST_VARIANTS)}</p>
      )}
    </section>
  )
}
