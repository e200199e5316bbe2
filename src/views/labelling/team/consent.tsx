import { useLiveQuery } from "dexie-react-hooks"
import type { ReactElement } from "react"

import type { AssignmentFile } from "../../../core/campaign/exchange-files"
import type { Invitation } from "../../../core/campaign/invitation"
import { LONGEST_ALIAS, type Briefing } from "../../../core/campaign/protocol"
import { unshared } from "../../../labels/save"
import { ask } from "../../../messaging/messages"
import { saveSettings } from "../../../settings/settings"
import { joinByFile, joinServer } from "../../../team/membership"
import { askToSend } from "../../../team/permission"
import { useAction } from "../../use-action"
import { Fault } from "../../fault"
import { useWords } from "../use-words"

export type Offer = { briefing: Briefing; invitation: Invitation } | AssignmentFile

function Points({ title, points }: { title: string; points: string[] }): ReactElement {
  return (
    <div className="pane">
      <h3>{title}</h3>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </div>
  )
}

export function Consent({ offer, onCancel }: { offer: Offer; onCancel: () => void }): ReactElement {
  const words = useWords()
  const { busy, fault, run } = useAction()
  const hasEarlier = useLiveQuery(() => unshared().first())
  const invitation = "invitation" in offer ? offer.invitation : null

  async function join(answers: FormData): Promise<void> {
    if ("invitation" in offer) {
      if (!(await askToSend(offer.invitation.server))) throw new Error(words.permissionRefused)
      await joinServer(offer.invitation, answers.get("alias") as string, answers.has("earlier"))
    } else {
      await joinByFile(offer, answers.has("earlier"))
    }
    if (answers.has("labelling")) await saveSettings({ labelling: true })
    void navigator.storage.persist()
    void ask("sync", { data: { now: true } })
    location.hash = "queue"
  }

  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault()
        const answers = new FormData(event.currentTarget)
        run(() => join(answers))
      }}
    >
      <h2>
        <bdi>{offer.briefing.name}</bdi>
      </h2>
      <p>
        {invitation ? (
          <>
            {words.server}: <bdi>{new URL(invitation.server).host}</bdi>
          </>
        ) : (
          words.byFile
        )}
      </p>
      <div className="side-by-side">
        <Points title={words.whatIsSent} points={words.sent} />
        <Points title={words.whatIsNot} points={words.notSent} />
      </div>
      {invitation && <p className="quiet">{words.serverSees}</p>}
      {offer.briefing.terms && (
        <div>
          <h3>{words.terms}</h3>
          <p className="user-text prose" dir="auto">
            {offer.briefing.terms}
          </p>
        </div>
      )}
      <label className="field">
        {words.alias}
        <input
          name="alias"
          dir="auto"
          required
          autoComplete="off"
          maxLength={LONGEST_ALIAS}
          {...("annotator" in offer && { value: offer.annotator.alias, readOnly: true })}
        />
        {invitation && <span className="quiet">{words.aliasHint}</span>}
      </label>
      <label className="row">
        <input type="checkbox" name="labelling" defaultChecked />
        {words.hideScores}
      </label>
      {hasEarlier && (
        <label className="row">
          <input type="checkbox" name="earlier" />
          {words.withEarlier}
        </label>
      )}
      <Fault cause={fault} />
      <div className="row">
        <button className="button primary" disabled={busy}>
          {words.agree}
        </button>
        <button type="button" className="button" onClick={onCancel}>
          {words.cancel}
        </button>
      </div>
    </form>
  )
}
