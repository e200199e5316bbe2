import { barY, ruleY, text } from "@observablehq/plot"
import type { ReactElement } from "react"

import type { Agreement } from "../../core/agreement/analysis"
import { coefficientTable, expertsText, relevanceText } from "../../core/agreement/wording"
import { Chart, WHOLE_NUMBERS } from "../chart"
import { Card, counted, Table } from "../parts"

export function AgreementCard({ agreement }: { agreement: Agreement }): ReactElement {
  const [headings = [], ...rows] = coefficientTable(agreement)
  const bars = agreement.distribution.map((row) => ({ ...row, relevance: relevanceText(row) }))
  const channels = { fx: "relevance", x: "ratio", y: "items" }
  return (
    <Card
      title="Agreement"
      note="Over items with two votes or more, gold and practice items aside. Rulings do not count here."
    >
      {rows.length === 0 ? <p>No item has two judgments yet.</p> : <Table headings={headings} rows={rows} />}
      {bars.length > 0 && (
        <Chart
          label={bars
            .map(({ relevance, ratio, items }) => `${relevance}, ${ratio} check-worthy votes: ${items} items`)
            .join("; ")}
          options={{
            marginTop: 44,
            height: 250,
            fx: { label: null, domain: [...new Set(bars.map(({ relevance }) => relevance))] },
            x: {
              label: "Votes for check-worthy",
              type: "band",
              tickSize: 0,
              domain: Object.keys(agreement.checkWorthiness.graded),
            },
            y: {
              label: "Items",
              grid: true,
              domain: [0, 1.15 * Math.max(...bars.map(({ items }) => items))],
              ...WHOLE_NUMBERS,
            },
            marks: [
              barY(bars, { ...channels, fill: "var(--accent)" }),
              text(bars, { ...channels, text: ({ items }: { items: number }) => counted(items), dy: -8 }),
              ruleY([0]),
            ],
          }}
        />
      )}
      <p className="quiet">{expertsText(agreement)}</p>
    </Card>
  )
}
