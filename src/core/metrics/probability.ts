export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit))
}

export function logit(probability: number): number {
  return Math.log(probability / (1 - probability))
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN
}
