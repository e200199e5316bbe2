import type { ReactElement } from "react"

import type { Team } from "../../../labels/database"
import { ask } from "../../../messaging/messages"
import { leaveTeam, sendEverything, withdrawWork } from "../../../team/membership"
import { useAction } from "../../use-action"
import { Fault } from "../../fault"
import { ExportForTeam } from "../list/file-buttons"
import { Receipt } from "../receipt"
import { useWords } from "../use-words"

export function Membership({ team }: { team: Team }): ReactElement {
  const words = useWords()
  const { busy, fault, run } = useAction()
  const { server, annotator, briefing } = team
  const sendAgain = (): Promise<void> => sendEverything().then(() => ask("sync", { data: { now: true } }))
  return (
    <section className="card">
      <h2>
        <bdi>{briefing.name}</bdi>
      </h2>
      <p>
        {words.youAre}: <bdi>{annotator.alias}</bdi>
        <br />
        {words.server}: <bdi>{server ? new URL(server.address).host : words.filesOnly}</bdi>
      </p>
      {briefing.terms && (
        <p className="user-text prose quiet" dir="auto">
          {briefing.terms}
        </p>
      )}
      <Receipt team={team} />
      <Fault cause={fault} />
      <div className="row">
        <ExportForTeam run={run} />
        {server && (
          <button className="button" disabled={busy} onClick={() => run(sendAgain)}>
            {words.sendAgain}
          </button>
        )}
        <span className="grow" />
        <button className="button danger" disabled={busy} onClick={() => confirm(words.confirmLeave) && run(leaveTeam)}>
          {words.leave}
        </button>
        {server && (
          <button
            className="button danger"
            disabled={busy}
            onClick={() => confirm(words.confirmWithdraw) && run(() => withdrawWork(server))}
          >
            {words.withdraw}
          </button>
        )}
      </div>
    </section>
  )
}
