import { useState, type ReactElement } from "react"

import type { Disagreement, Ruling } from "../core/campaign/owner-api"
import { Fault } from "../views/fault"
import { useAction } from "../views/use-action"
import { send, useServer } from "./owner-client"
import { Card, counted, Table } from "./parts"

const QUESTIONS = { relevant: "Relevant", checkWorthy: "Check-worthy" } as const

const answerText = (answer: boolean | null): string => (answer === null ? "–" : answer ? "Yes" : "No")

function Dispute({ dispute, onRule }: { dispute: Disagreement; onRule: (ruling: Ruling) => void }): ReactElement {
  const { item, post, claim, votes, ruling } = dispute
  const split = (["relevant", "checkWorthy"] as const).filter(
    (question) => ruling[question] !== null || new Set(votes.map((vote) => vote[question])).size > 1,
  )
  return (
    <article className="card">
      <div className="side-by-side">
        <div className="pane">
          <p className="user-text" dir="auto">
            {post.text}
          </p>
          <p className="quiet">Post {post.id}</p>
          {claim && (
            <p className="quiet">
              Claim: <bdi>{claim.text}</bdi>
            </p>
          )}
        </div>
        <Table
          headings={["Annotator", QUESTIONS.relevant, QUESTIONS.checkWorthy, "Why"]}
          rows={votes.map((vote) => [
            <bdi>{vote.alias}</bdi>,
            answerText(vote.relevant),
            answerText(vote.checkWorthy),
            <bdi className="wraps">{vote.rationale}</bdi>,
          ])}
        />
      </div>
      <div className="rulings">
        {split.map((question) => (
          <div key={question} className="row" role="group" aria-label={QUESTIONS[question]}>
            <strong>{QUESTIONS[question]}?</strong>
            {[true, false].map((answer) => (
              <button
                key={String(answer)}
                className={ruling[question] === answer ? "button primary" : "button"}
                aria-pressed={ruling[question] === answer}
                onClick={() => onRule({ item, ...ruling, [question]: ruling[question] === answer ? null : answer })}
              >
                {answerText(answer)}
              </button>
            ))}
          </div>
        ))}
      </div>
    </article>
  )
}

export function Disagreements({ open }: { open: number }): ReactElement {
  const { fault, run } = useAction()
  const [{ ruled, after }, setPage] = useState({ ruled: false, after: 0 })
  const { data: disputes, fault: readFault } = useServer<Disagreement[]>(`disagreements?ruled=${ruled}&after=${after}`)
  const last = disputes?.at(-1)
  return (
    <>
      <Card
        title="Disagreements"
        note="Your ruling becomes the exported label. The votes stay as cast; press a ruling again to take it back."
      >
        <p className="row">
          {[false, true].map((shown) => (
            <button
              key={String(shown)}
              className={shown === ruled ? "button primary" : "button"}
              aria-pressed={shown === ruled}
              onClick={() => setPage({ ruled: shown, after: 0 })}
            >
              {shown ? "Ruled" : `Open (${counted(open)})`}
            </button>
          ))}
        </p>
        <Fault cause={fault ?? readFault} />
        {disputes?.length === 0 && <p>There are no {after > 0 && "more "}such items.</p>}
      </Card>
      {disputes?.map((dispute) => (
        <Dispute key={dispute.item} dispute={dispute} onRule={(ruling) => run(() => send("rulings", ruling))} />
      ))}
      {last && (
        <button
          className="button"
          onClick={() => {
            setPage({ ruled, after: last.item })
            scrollTo(0, 0)
          }}
        >
          Next page
        </button>
      )}
    </>
  )
}
