import { useLiveQuery } from "dexie-react-hooks"
import { useState, type ReactElement } from "react"

import { DELIVERIES, labelsWith, type Team } from "../../labels/database"
import { ask } from "../../messaging/messages"
import { useLocale } from "../use-locale"
import { useWords } from "./use-words"

/** Counting walks the index and holds up the next save, so earlier labels are recounted only when one of them changes. */
function useCounts(): number[] | undefined {
  const [openedAt] = useState(Date.now)
  // After any write Dexie runs a count() again, but a list of keys only if the write concerns them.
  const count = (from: number, to: number): Promise<number[]> =>
    Promise.all(DELIVERIES.map(async (delivery) => (await labelsWith(delivery, from, to).primaryKeys()).length))
  const earlier = useLiveQuery(() => count(0, openedAt))
  const later = useLiveQuery(() => count(openedAt, Infinity))
  return later && earlier?.map((number, at) => number + (later[at] ?? 0))
}

/** How many labels are where, and why any are not getting through. */
export function Receipt({ team }: { team: Team | null }): ReactElement {
  const words = useWords()
  const { lang } = useLocale()
  const counts = useCounts()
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
