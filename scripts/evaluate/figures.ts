import { bootstrap, interval, pairedTest } from "../../src/core/metrics/bootstrap"
import { calibrationError, decisionQuality, type Forecast } from "../../src/core/metrics/classification"
import { mean } from "../../src/core/metrics/probability"
import { averagePrecision, ndcg, precisionAt, reciprocalRank, rPrecision } from "../../src/core/metrics/ranking"
import { gradeOf } from "../datasets/item"
import type { Ranked, Run } from "./run"

const DEPTHS = [1, 3, 5, 10, 20, 30, 50]

export interface Comparison {
  method: string
  /** In average precision. */
  lead: number
  interval: number[]
  p: number
}

export interface Figures {
  set: string
  method: string
  topic?: string
  rows: number
  averagePrecision: number
  interval?: number[]
  encoderAlone?: number
  precisionAt: Record<string, number>
  rPrecision: number
  reciprocalRank: number
  ndcg: number
  badgePrecision?: number
  badgeRecall?: number
  f1?: number
  calibrationError?: number
  versus?: Comparison
}

export const round = (value: number): number => Number(value.toFixed(3)) + 0
export const labelsOf = (list: Ranked[]): boolean[] => list.map(({ item }) => item.checkWorthy)
export const meanPrecision = ({ lists }: Run): number => mean(lists.map((list) => averagePrecision(labelsOf(list))))

export function forecastsOf({ lists }: Run): Forecast[] {
  return lists
    .flat()
    .flatMap(({ probability, item }) => (probability === undefined ? [] : { probability, positive: item.checkWorthy }))
}

const resampled = new WeakMap<Run, number[]>()

/** Draws whole groups: claims, or debates. A list that is one group counts as many times as it is drawn. */
function resampledPrecision(run: Run): number[] {
  const known = resampled.get(run)
  if (known) return known
  const groups = [...new Set(run.lists.flat().map(({ item }) => item.group))].sort()
  const places = new Map(groups.map((group, at) => [group, at]))
  const lists = run.lists.map((list) => {
    const [labels, units] = [labelsOf(list), Uint32Array.from(list, ({ item }) => places.get(item.group) ?? 0)]
    return { labels, units, whole: new Set(units).size === 1 ? averagePrecision(labels) : undefined }
  })
  const values = bootstrap(groups.length, (draws) => {
    let [sum, count] = [0, 0]
    for (const { labels, units, whole } of lists) {
      const weight = whole === undefined ? 1 : (draws[units[0] ?? 0] ?? 0)
      sum +=
        weight *
        (whole ??
          averagePrecision(
            labels,
            units.map((unit) => draws[unit] ?? 0),
          ))
      count += weight
    }
    return sum / count
  })
  resampled.set(run, values)
  return values
}

export function compare(run: Run, baseline: Run): Comparison {
  const { interval, p } = pairedTest(resampledPrecision(run), resampledPrecision(baseline))
  const lead = round(meanPrecision(run) - meanPrecision(baseline))
  return { method: baseline.method, lead, interval: interval.map(round), p: round(p) }
}

/** Ranking figures are means over the run's lists; the rest pool its rows. */
function plainFigures(set: string, run: Run): Figures {
  const over = (metric: (labels: boolean[]) => number): number =>
    round(mean(run.lists.map(labelsOf).map((labels) => metric(labels))))
  const rows = run.lists.flat()
  const forecasts = forecastsOf(run)
  const { precision, recall, f1 } = decisionQuality(
    rows.map(({ flagged = false, item }) => ({ flagged, positive: item.checkWorthy })),
  )
  return {
    set,
    method: run.method,
    rows: rows.length,
    averagePrecision: over(averagePrecision),
    precisionAt: Object.fromEntries(DEPTHS.map((depth) => [depth, over((labels) => precisionAt(labels, depth))])),
    rPrecision: over(rPrecision),
    reciprocalRank: over(reciprocalRank),
    ndcg: round(mean(run.lists.map((list) => ndcg(list.map(({ item }) => gradeOf(item)))))),
    ...(rows[0]?.flagged !== undefined && {
      badgePrecision: round(precision),
      badgeRecall: round(recall),
      f1: round(f1),
    }),
    ...(forecasts.length > 0 && { calibrationError: round(calibrationError(forecasts)) }),
  }
}

export function figuresOf(set: string, run: Run, baseline?: Run): Figures {
  return {
    ...plainFigures(set, run),
    interval: interval(resampledPrecision(run)).map(round),
    ...(baseline && baseline !== run && { versus: compare(run, baseline) }),
  }
}

export function topicFigures(set: string, { method, lists }: Run): Figures[] {
  return lists.map((list) => ({ ...plainFigures(set, { method, lists: [list] }), topic: list[0]?.item.topic }))
}
