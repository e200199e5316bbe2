import { areaY, barY, lineY, ruleY, text } from "@observablehq/plot"
import type { ReactElement } from "react"

import type { Overview } from "../../core/campaign/owner-api"
import { Chart, WHOLE_NUMBERS } from "../chart"
import { Card, counted } from "../parts"

const HOUR_MS = 3_600_000

export function Coverage({ coverage, settings: { annotatorsPerItem } }: Overview): ReactElement {
  const most = Math.max(annotatorsPerItem, ...coverage.map(({ votes }) => votes))
  const bars = Array.from({ length: most + 1 }, (_, votes) => ({
    votes,
    items: coverage.find((row) => row.votes === votes)?.items ?? 0,
  }))
  const fill = ({ votes }: { votes: number }): string =>
    votes >= annotatorsPerItem ? "var(--accent)" : "var(--unfinished)"
  return (
    <Card title="Coverage" note={`Each assigned item needs ${annotatorsPerItem} different annotators.`}>
      <Chart
        label={bars.map(({ votes, items }) => `${items} items have ${votes} votes`).join("; ")}
        options={{
          x: { label: "Votes so far", type: "band", tickSize: 0 },
          y: {
            label: "Items",
            grid: true,
            domain: [0, Math.max(1, ...bars.map(({ items }) => items))],
            ...WHOLE_NUMBERS,
          },
          marks: [
            barY(bars, { x: "votes", y: "items", fill }),
            text(bars, { x: "votes", y: "items", text: ({ items }: { items: number }) => counted(items), dy: -8 }),
            ruleY([0]),
          ],
        }}
      />
    </Card>
  )
}

export function Pace({ pace, skips }: Overview): ReactElement {
  let total = 0
  const points = pace.flatMap(({ hour, judgments }) => [
    { time: new Date(hour), total },
    { time: new Date(hour + HOUR_MS), total: (total += judgments) },
  ])
  const lastDay = pace.reduce((sum, { hour, judgments }) => sum + (hour > Date.now() - 24 * HOUR_MS ? judgments : 0), 0)
  const skipped = skips.map(({ reason, count }) => `${counted(count)} as ${reason}`).join(", ")
  return (
    <Card
      title="Pace"
      note={`${counted(lastDay)} judgments in the last 24 hours.${skipped && ` Skipped: ${skipped}.`}`}
    >
      <Chart
        label={`Judgments over time, ${total} in all`}
        options={{
          x: { type: "time", label: null, ticks: 5 },
          y: { label: "Judgments in all", grid: true, ...WHOLE_NUMBERS },
          marks: [
            areaY(points, { x: "time", y1: 0, y2: "total", fill: "var(--accent)", fillOpacity: 0.15 }),
            lineY(points, { x: "time", y: "total", stroke: "var(--accent)" }),
            ruleY([0]),
          ],
        }}
      />
    </Card>
  )
}
