import { useLiveQuery } from "dexie-react-hooks"
import { useEffect, useState, type ReactElement } from "react"

import { database, type Team } from "../../../labels/database"
import { draftForTask } from "../../../labels/drafts"
import { undoLatest } from "../../../labels/save"
import { ask } from "../../../messaging/messages"
import { useAction } from "../../use-action"
import { useLocale } from "../../use-locale"
import { Fault } from "../../fault"
import { ExportForTeam } from "../list/file-buttons"
import { Receipt } from "../receipt"
import { useKeys } from "../../use-keys"
import { useWords } from "../use-words"
import { Feedback, type Practised } from "./feedback"
import { Guidelines } from "./guidelines"
import { TaskForm } from "./task-form"

const fetchWork = (now = false): Promise<void> => ask("sync", { data: { lease: true, now } })

/** Work is leased only while someone looks at the queue, so a forgotten tab keeps none from the others. */
function useWorkWhileShown(reachable: boolean): void {
  useEffect(() => {
    const fetchIfShown = (): void => void (reachable && !document.hidden && fetchWork())
    fetchIfShown()
    document.addEventListener("visibilitychange", fetchIfShown)
    return () => document.removeEventListener("visibilitychange", fetchIfShown)
  }, [reachable])
}

export function Queue({ team }: { team: Team }): ReactElement | null {
  const words = useWords()
  const { lang } = useLocale()
  const { busy, fault, run } = useAction()
  const [rereading, setRereading] = useState(false)
  const [practised, setPractised] = useState<Practised | null>(null)
  const queue = useLiveQuery(async () => {
    const [first, size] = await Promise.all([database.queue.orderBy("position").first(), database.queue.count()])
    return { size, first: first && { ...first, draft: await draftForTask(first.task) } }
  })
  useWorkWhileShown(!team.backOff)

  const { guidelines } = team.briefing
  const version = guidelines?.version ?? 0
  // New guidelines wait until the item in hand is done.
  const showsGuidelines = rereading || (team.readVersion !== version && !practised && !queue?.first?.draft.seconds)
  function undo(): void {
    setPractised(null)
    run(() => undoLatest().then(() => void fetchWork()))
  }
  useKeys(showsGuidelines ? {} : { Backspace: undo })

  if (!queue) return null
  if (showsGuidelines) {
    const read = (): Promise<void> =>
      database.team.update("team", { readVersion: version }).then(() => setRereading(false))
    return <Guidelines guidelines={guidelines} onRead={() => run(read)} />
  }
  const { first, size } = queue
  const right = first?.task.practice
  return (
    <section className="card queue">
      <header className="row">
        <h2 className="grow">
          <bdi>{team.briefing.name}</bdi> {(right ?? practised) && <span className="tag yes">{words.practice}</span>}
        </h2>
        <span className="quiet">{`${words.inQueue}: ${size.toLocaleString(lang)}`}</span>
        <button className="button" onClick={() => setRereading(true)}>
          {words.guidelines}
        </button>
        <button className="button" aria-keyshortcuts="Backspace" onClick={undo}>
          {words.undo} <kbd aria-hidden>⌫</kbd>
        </button>
      </header>
      {practised ? (
        <Feedback {...practised} onNext={() => setPractised(null)} />
      ) : first ? (
        <TaskForm
          key={`${first.key} ${first.position}`}
          draft={first.draft}
          onSaved={(given) => setPractised(right && !given.skipped ? { given, right } : null)}
        />
      ) : (
        <div className="queue-done">
          <h3>{words.queueDone}</h3>
          {team.server ? (
            <button className="button" disabled={busy} onClick={() => run(() => fetchWork(true))}>
              {words.checkForMore}
            </button>
          ) : (
            <ExportForTeam run={run} />
          )}
        </div>
      )}
      <Fault cause={fault} />
      <Receipt team={team} />
    </section>
  )
}
