import { useState, type ReactElement, type ReactNode } from "react"

import { MOST_INVITATIONS_AT_ONCE, type AnnotatorProgress } from "../core/campaign/owner-api"
import { Fault } from "../views/fault"
import { useAction } from "../views/use-action"
import { send } from "./owner-client"
import { Card, counted, Form, Table } from "./parts"

const HEADINGS = [
  "Alias",
  "Group",
  "State",
  "Judged",
  "Skipped",
  "Holds",
  "Median time",
  "Gold right",
  "Last judged",
  "Actions",
]

export function Annotators({ annotators }: { annotators: AnnotatorProgress[] }): ReactElement {
  const { fault, run } = useAction()
  const [links, setLinks] = useState<string[]>([])
  const show = (made: string[]): void => setLinks((earlier) => [...made, ...earlier])

  function row(annotator: AnnotatorProgress): ReactNode[] {
    const { id, alias, state, medianSeconds, goldRight, goldJudged, lastJudgedAt } = annotator
    const erase = (): unknown =>
      confirm(
        `Erase ${alias ?? "this invitation"} and all ${annotator.judged} of their judgments? This cannot be undone.`,
      ) && run(() => send("erasures", { kind: "annotator", name: id }))
    return [
      <bdi>{alias ?? "–"}</bdi>,
      <bdi>{annotator.group}</bdi>,
      <span className={state === "joined" ? "tag yes" : "tag"}>{state}</span>,
      ...[annotator.judged, annotator.skipped, annotator.held].map(counted),
      medianSeconds === null ? "–" : `${Math.round(medianSeconds)} s`,
      goldJudged > 0 ? `${goldRight} of ${goldJudged}` : "–",
      lastJudgedAt
        ? new Date(lastJudgedAt).toLocaleString("en", {
            month: "short",
            day: "numeric",
            hour: "2-digit",
            minute: "2-digit",
            hour12: false,
          })
        : "–",
      <span className="actions">
        <button className="link" onClick={() => run(() => send<string[]>(`annotators/${id}/invitation`).then(show))}>
          New invitation
        </button>
        <button
          className="link"
          disabled={state === "revoked"}
          onClick={() => run(() => send(`annotators/${id}/revocation`))}
        >
          Revoke
        </button>
        <button className="link danger" onClick={erase}>
          Erase
        </button>
      </span>,
    ]
  }

  return (
    <>
      <Card title="Invitations" note="Give each volunteer one link. A link works once, and is shown only now.">
        <Form
          button="Invite"
          onSubmit={(field) =>
            send<string[]>("invitations", { count: Number(field("count")), group: field("group") }).then(show)
          }
        >
          <label className="field">
            How many
            <input name="count" type="number" required min={1} max={MOST_INVITATIONS_AT_ONCE} defaultValue={1} />
          </label>
          <label className="field">
            Group (optional)
            <input name="group" />
          </label>
        </Form>
        {links.map((link) => (
          <p key={link} className="row">
            <input
              className="grow"
              aria-label="Invitation"
              readOnly
              value={link}
              onFocus={({ target }) => target.select()}
            />
            <button className="button" onClick={() => run(() => navigator.clipboard.writeText(link))}>
              Copy
            </button>
          </p>
        ))}
      </Card>
      <Card
        title="Annotators"
        note="Revoking ends access and keeps the work. A new invitation moves an annotator to another device, or restores them."
      >
        <Fault cause={fault} />
        {annotators.length === 0 ? (
          <p>Nobody is invited yet.</p>
        ) : (
          <Table headings={HEADINGS} rows={annotators.map(row)} />
        )}
      </Card>
    </>
  )
}
