import type { ReactElement } from "react"

import { isFromX, type DeskPost } from "../../../core/desk/story"
import { isFlagged } from "../../../core/model/assessment"
import { formatPercent } from "../../../i18n/locale"
import { useLocale } from "../../use-locale"
import { useDeskStrings } from "../use-desk-strings"

export function Why({ post }: { post: DeskPost }): ReactElement {
  const locale = useLocale()
  const strings = { ...locale.strings, ...useDeskStrings() }
  const { assessment, translated, excerpt } = post
  const signals = [
    [strings.badge, assessment.score],
    [strings.signalClaim, assessment.claim],
    [strings.signalHarm, assessment.harm],
  ] as const
  const caveats = [
    isFlagged(assessment, "high") && !isFlagged(assessment, "low") && strings.nearThreshold,
    translated && strings.noteTranslated,
    excerpt && strings.noteExcerpt,
    isFromX(post) && strings.noteMedia,
  ]
  return (
    <section>
      <h2>{strings.why}</h2>
      {signals.map(
        ([name, share]) =>
          share !== undefined && (
            <label key={name} className="signal">
              {name}
              <meter value={share} />
              <b>{formatPercent(share, locale)}</b>
            </label>
          ),
      )}
      <p className="quiet">
        <span className="legend">{strings.keywords}</span>
        {caveats.filter(Boolean).join(" ")}
      </p>
    </section>
  )
}
