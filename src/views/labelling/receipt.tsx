import { useLiveQuery } from "dexie-react-hooks"
import type { ReactElement } from "react"

import { DELIVERIES, labelsWith, type Team } from "../../labels/database"
import { ask } from "../../messaging/messages"
import { useLocale } from "../use-locale"
import { useWords } from "./use-words"

/** How many labels are where, and why any are not getting through. */
export function Receipt({ team }: { team: Team | null }): ReactElement {
  const words = useWords()
  const { lang } = useLocale()
  const counts = useLiveQuery(() => Promise.all(DELIVERIES.map((delivery) => labelsWith(delivery).count())))
  const trouble = team?.revoked ? words.revoked : team?.backOff && words.offline
  return (
    <div className="receipt">
      <ul>
        {DELIVERIES.map(
          (delivery, at) =>
            Boolean(counts?.[at]) && (
              <li key={delivery} className="delivery" data-delivery={delivery}>
                {words[delivery]}: <strong>{counts?.[at]?.toLocaleString(lang)}</strong>
              </li>
            ),
        )}
      </ul>
      {trouble && (
        <p role="status" className="notice row">
          <span className="grow">
            {trouble} {team?.backOff && <bdi>({team.backOff.cause})</bdi>}
          </span>
          <button className="button" onClick={() => void ask("sync", { data: { now: true } })}>
            {words.sendNow}
          </button>
        </p>
      )}
    </div>
  )
}
