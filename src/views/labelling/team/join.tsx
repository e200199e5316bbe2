import { useState, type ReactElement } from "react"

import { readAssignmentFile } from "../../../core/campaign/exchange-files"
import { findInvitation, isSecure } from "../../../core/campaign/invitation"
import { Lines } from "../../../core/tables/lines"
import { readInvitation } from "../../../team/membership"
import { FileButton } from "../../file-button"
import { useAction } from "../../use-action"
import { Fault } from "../../fault"
import { useWords } from "../use-words"
import { Consent, type Offer } from "./consent"

export function Join({ inTeam }: { inTeam: boolean }): ReactElement {
  const words = useWords()
  const { busy, fault, run } = useAction()
  const [pasted, setPasted] = useState("")
  const [offer, setOffer] = useState<Offer | null>(null)

  async function read(): Promise<void> {
    const invitation = findInvitation(pasted)
    if (!invitation) throw new Error(words.notInvitation)
    if (!isSecure(invitation.server)) throw new Error(words.notSecure)
    setOffer({ invitation, briefing: await readInvitation(invitation) })
  }

  if (offer) return <Consent offer={offer} onCancel={() => setOffer(null)} />
  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault()
        run(read)
      }}
    >
      <h2>{inTeam ? words.anotherInvitation : words.joinTeam}</h2>
      <p className="quiet">
        {words.invitationHint} {inTeam && words.replacesTeam}
      </p>
      <div className="row">
        <input
          className="grow"
          dir="ltr"
          aria-label={words.invitation}
          placeholder="https://…/join#…"
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
        <button className="button primary" disabled={busy}>
          {words.readInvitation}
        </button>
      </div>
      <p className="row">
        <FileButton onFiles={([file]) => run(async () => setOffer(await readAssignmentFile(new Lines(file.stream()))))}>
          {words.openAssignment}
        </FileButton>
        <span className="quiet">{words.assignmentHint}</span>
      </p>
      <Fault cause={fault} />
    </form>
  )
}
