import { mean } from "./probability"

export interface Decisions {
  precision: number
  recall: number
  f1: number
}

/** Each is 0 where it would divide by nothing, as in scikit-learn. */
export function decisionQuality(rows: readonly { flagged: boolean; positive: boolean }[]): Decisions {
  const flagged = rows.filter((row) => row.flagged).length
  const positives = rows.filter((row) => row.positive).length
  const found = rows.filter((row) => row.flagged && row.positive).length
  return {
    precision: found && found / flagged,
    recall: found && found / positives,
    f1: found && (2 * found) / (flagged + positives),
  }
}

export interface Forecast {
  probability: number
  positive: boolean
}

const BINS = 10

/** What was forecast against what came true, in each tenth of the scale that has rows. */
export function calibrationBins(rows: readonly Forecast[]): { forecast: number; observed: number; rows: number }[] {
  const binOf = ({ probability }: Forecast): number => Math.max(0, Math.ceil(probability * BINS) - 1)
  return Array.from({ length: BINS }, (_, bin) => rows.filter((row) => binOf(row) === bin))
    .filter((members) => members.length > 0)
    .map((members) => ({
      forecast: mean(members.map(({ probability }) => probability)),
      observed: mean(members.map(({ positive }) => Number(positive))),
      rows: members.length,
    }))
}

/** Expected calibration error: the mean gap between a row's bin's forecast and its share of positives. */
export function calibrationError(rows: readonly Forecast[]): number {
  const gaps = calibrationBins(rows).map((bin) => bin.rows * Math.abs(bin.forecast - bin.observed))
  return gaps.reduce((sum, gap) => sum + gap, 0) / rows.length
}
