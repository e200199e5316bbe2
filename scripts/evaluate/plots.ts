import * as Plot from "@observablehq/plot"

import { calibrationBins } from "../../src/core/metrics/classification"
import { mean } from "../../src/core/metrics/probability"
import { forecastsOf, labelsOf } from "./figures"
import type { Run } from "./run"

/** Told apart with the common kinds of colour blindness too, on light and on dark. */
export const COLOURS = ["#2a7fd4", "#e07b00", "#009e73", "#cc79a7", "#8c6d31", "#56b4e9", "#d43d2a", "#8a8a8a"]
const RECALL_STEPS = 50

/** At each level of recall, the precision where a list first reaches it, as a mean over the lists. */
function precisionCurve({ lists }: Run): { recall: number; precision: number }[] {
  const curves = lists
    .map((list) => labelsOf(list).flatMap((positive, at) => (positive ? at + 1 : [])))
    .filter((depths) => depths.length > 0)
  return Array.from({ length: RECALL_STEPS }, (_, step) => {
    const precisions = curves.map((depths) => {
      const found = Math.ceil(((step + 1) * depths.length) / RECALL_STEPS)
      return found / (depths[found - 1] ?? Infinity)
    })
    return { recall: (step + 1) / RECALL_STEPS, precision: mean(precisions) }
  })
}

function unitSquare(document: Document, title: string, [x, y]: string[], marks: Plot.Markish[]): Element {
  const [across, up] = [x, y].map((label) => ({ domain: [0, 1], label, grid: true }))
  const size = { width: 420, height: 380, marginBottom: 40, marginTop: 28 }
  return Plot.plot({ document, ...size, ariaLabel: title, x: across, y: up, marks })
}

export function precisionRecallPlot(document: Document, runs: Run[]): Element {
  const chance = mean(runs[0]?.lists.flatMap(labelsOf).map(Number) ?? [])
  return unitSquare(
    document,
    "Precision against recall",
    ["Recall", "Precision"],
    [
      Plot.ruleY([chance], { strokeDasharray: "4 4", strokeOpacity: 0.5 }),
      runs.map((run, at) => Plot.line(precisionCurve(run), { x: "recall", y: "precision", stroke: COLOURS[at] })),
    ],
  )
}

export function calibrationPlot(document: Document, runs: Run[]): Element {
  return unitSquare(
    document,
    "Calibration",
    ["Predicted probability", "Share check-worthy"],
    [
      Plot.line(
        [
          [0, 0],
          [1, 1],
        ],
        { strokeDasharray: "4 4", strokeOpacity: 0.5, strokeWidth: 1 },
      ),
      runs.map((run, at) =>
        Plot.line(calibrationBins(forecastsOf(run)), {
          x: "forecast",
          y: "observed",
          stroke: COLOURS[at],
          marker: "dot",
        }),
      ),
    ],
  )
}
