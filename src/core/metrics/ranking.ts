/**
 * Average precision of a list given best first, as whether each row is a positive.
 * `copies` says how many times each row counts, for resampling.
 */
export function averagePrecision(ranked: readonly boolean[], copies?: ArrayLike<number>): number {
  let [seen, found, sum] = [0, 0, 0]
  ranked.forEach((positive, at) => {
    const count = copies?.[at] ?? 1
    if (positive) for (let copy = 0; copy < count; copy++) sum += ++found / ++seen
    else seen += count
  })
  return found && sum / found
}

const positivesIn = (ranked: readonly boolean[]): number => ranked.filter(Boolean).length

/** As in trec_eval, a list shorter than `depth` is filled with negatives. */
export function precisionAt(ranked: readonly boolean[], depth: number): number {
  return depth && positivesIn(ranked.slice(0, depth)) / depth
}

export function rPrecision(ranked: readonly boolean[]): number {
  return precisionAt(ranked, positivesIn(ranked))
}

export function reciprocalRank(ranked: readonly boolean[]): number {
  return ranked.includes(true) ? 1 / (ranked.indexOf(true) + 1) : 0
}

/** Normalised discounted cumulative gain over the whole list, with the grades as gains. */
export function ndcg(grades: readonly number[]): number {
  const gain = (list: readonly number[]): number => list.reduce((sum, grade, at) => sum + grade / Math.log2(at + 2), 0)
  return gain(grades) && gain(grades) / gain(grades.toSorted((a, b) => b - a))
}

/** The score at and above which flagging gives the best F1. */
export function bestF1Threshold(rows: readonly { score: number; positive: boolean }[]): number {
  const ranked = rows.toSorted((a, b) => b.score - a.score)
  const positives = rows.filter((row) => row.positive).length
  let found = 0
  let best = { f1: 0, threshold: 0.5 }
  ranked.forEach(({ score, positive }, at) => {
    found += Number(positive)
    const f1 = (2 * found) / (positives + at + 1)
    const next = ranked[at + 1]?.score ?? 0
    // Where the classes lie far apart, the lowest "yes" would leave no margin, and even odds do as well.
    if (f1 > best.f1 && next !== score) best = { f1, threshold: next < 0.5 ? Math.min(score, 0.5) : score }
  })
  return best.threshold
}
