import type { ReactElement } from "react"

import type { Overview } from "../../core/campaign/owner-api"
import { counted } from "../parts"
import { AgreementCard } from "./agreement"
import { Coverage, Pace } from "./progress"

export function OverviewPage({ overview }: { overview: Overview }): ReactElement {
  const { agreement, coverage, items, settings, annotators, openDisagreements } = overview
  const complete = coverage.reduce((sum, row) => sum + (row.votes >= settings.annotatorsPerItem ? row.items : 0), 0)
  const figures = {
    Judgments: counted(agreement.judgments),
    "Items complete": `${counted(complete)} of ${counted(items.item ?? 0)}`,
    "Volunteered items": counted(items.volunteered ?? 0),
    "Check-worthy by majority": counted(agreement.checkWorthiness.checkWorthy),
    "Disagreements open": counted(openDisagreements),
  }
  return (
    <>
      {(!items.item || annotators.length === 0) && (
        <p className="card">
          <span>
            To begin, <a href="#setup">add items and write the guidelines</a>, then{" "}
            <a href="#annotators">invite volunteers</a>.
          </span>
        </p>
      )}
      <dl className="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} className="card">
            <dt className="quiet">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className="side-by-side">
        <Coverage {...overview} />
        <Pace {...overview} />
      </div>
      <AgreementCard agreement={agreement} />
    </>
  )
}
