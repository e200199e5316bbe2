import type { Agreement, Coefficients, DistributionRow } from "./analysis"

export const counted = (count: number): string => count.toLocaleString("en")

function withInterval(value: number | null, bounds: [number, number] | null): string {
  if (value === null) return "undefined: all votes agree"
  return value.toFixed(3) + (bounds ? ` (${bounds.map((bound) => bound.toFixed(3)).join(" to ")})` : "")
}

function coefficientRows(suffix: string, of: { checkWorthiness: Coefficients; relevance: Coefficients }): string[][] {
  return Object.entries({ "Check-worthy": of.checkWorthiness, Relevant: of.relevance })
    .filter(([, { comparedItems }]) => comparedItems > 0)
    .map(([question, figures]) => [
      question + suffix,
      counted(figures.comparedItems),
      counted(figures.unanimous),
      withInterval(figures.fleissKappa, figures.kappaInterval),
      withInterval(figures.krippendorffAlpha, figures.alphaInterval),
    ])
}

/** Headings, then a row for each question overall and in each group. */
export function coefficientTable(agreement: Agreement): string[][] {
  return [
    ["Question", "Items", "Unanimous", "Fleiss' kappa (95%)", "Krippendorff's alpha (95%)"],
    ...coefficientRows("", agreement),
    ...agreement.groups.flatMap((each) => coefficientRows(`, group ${each.group}`, each)),
  ]
}

export function relevanceText({ relevant }: DistributionRow): string {
  return relevant === null ? "No claim, or tied" : relevant ? "Relevant" : "Not relevant"
}

export function expertsText({ experts: { relevant, notCheckWorthy, disagreement } }: Agreement): string {
  if (disagreement === null) return ""
  const share = `${(100 * disagreement).toFixed(1)}%`
  return `Annotators disagree with the fact-checkers on ${counted(notCheckWorthy)} of the ${counted(relevant)} relevant posts (${share}), which they judged not check-worthy.`
}
