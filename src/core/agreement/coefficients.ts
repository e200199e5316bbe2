/** `items` items, each with `yes` yeses among `votes` answers to a yes-or-no question. */
export interface VotePattern {
  yes: number
  votes: number
  items: number
}

/** Null where the coefficient is undefined: no item has two votes, or all votes are the same. */
export type Coefficient = (patterns: readonly VotePattern[]) => number | null

const Z_95 = 1.959964

function total(patterns: readonly VotePattern[], perItem: (yes: number, no: number) => number): number {
  return patterns.reduce((sum, { yes, votes, items }) => (votes < 2 ? sum : sum + items * perItem(yes, votes - yes)), 0)
}

const finite = (value: number): number | null => (Number.isFinite(value) ? value : null)

/** Where items have different numbers of votes, each item weighs the same. */
export const fleissKappa: Coefficient = (patterns) => {
  const items = total(patterns, () => 1)
  const disagreement = total(patterns, (yes, no) => (2 * yes * no) / ((yes + no) * (yes + no - 1))) / items
  const yesShare = total(patterns, (yes, no) => yes / (yes + no)) / items
  return finite(1 - disagreement / (2 * yesShare * (1 - yesShare)))
}

/** For nominal data. */
export const krippendorffAlpha: Coefficient = (patterns) => {
  const [allYes, allNo] = [total(patterns, (yes) => yes), total(patterns, (_, no) => no)]
  const mixedPairs = total(patterns, (yes, no) => (yes * no) / (yes + no - 1))
  return finite(1 - ((allYes + allNo - 1) * mixedPairs) / (allYes * allNo))
}

/** The 95% jackknife interval over items. Items with the same votes are alike, so it takes one pass per pattern. */
export function interval(coefficient: Coefficient, patterns: readonly VotePattern[]): [number, number] | null {
  const usable = patterns.filter(({ votes, items }) => votes >= 2 && items > 0)
  const items = total(usable, () => 1)
  const leftOut = usable.map((pattern) => ({
    weight: pattern.items,
    value:
      coefficient(usable.map((other) => (other === pattern ? { ...other, items: other.items - 1 } : other))) ?? NaN,
  }))
  const mean = leftOut.reduce((sum, { weight, value }) => sum + weight * value, 0) / items
  const squares = leftOut.reduce((sum, { weight, value }) => sum + weight * (value - mean) ** 2, 0)
  const margin = finite(Z_95 * Math.sqrt(((items - 1) / items) * squares))
  const estimate = coefficient(usable)
  if (estimate === null || margin === null) return null
  return [Math.max(-1, estimate - margin), Math.min(1, estimate + margin)]
}
