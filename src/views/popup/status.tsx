import type { ReactElement } from "react"
import { useStore } from "zustand"

import { settingsStore } from "../../settings/settings"
import { useLocale } from "../use-locale"
import { usePolled } from "../use-polled"
import { readOverview } from "./read-status"

export function Status(): ReactElement {
  const { strings, lang } = useLocale()
  const { enabled, labelling } = useStore(settingsStore)
  const overview = usePolled(readOverview)
  const state = enabled ? overview?.state : "stateOff"
  return (
    <>
      <div className="state" role="status" data-state={state}>
        <strong>{state && strings[state]}</strong>
        <p>{state && strings[`${state}Hint`]}</p>
        {enabled && overview?.cause && <code dir="ltr">{overview.cause}</code>}
      </div>
      <section aria-labelledby="counts-scope">
        <h2 id="counts-scope">{strings.countsScope}</h2>
        <dl className="counts">
          <div>
            <dt>{strings.postsRead}</dt>
            <dd>{(overview?.read ?? 0).toLocaleString(lang)}</dd>
          </div>
          <div>
            <dt>{strings.postsFlagged}</dt>
            <dd>{labelling ? "–" : (overview?.flagged ?? 0).toLocaleString(lang)}</dd>
          </div>
        </dl>
      </section>
    </>
  )
}
