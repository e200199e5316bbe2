import type { Agreement } from "../../src/core/agreement/analysis"
import { coefficientTable, counted, expertsText, relevanceText } from "../../src/core/agreement/wording"

const MOST_PUBLISHERS = 6

/** Markdown that also reads well on a terminal. Users' names for groups and publishers stay text in both. */
export function markdownTable(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => cell.replace(/[\p{Cc}\p{Bidi_Control}|<>[\]]/gu, " ")))
  const widths = (cells[0] ?? []).map((_, at) => Math.max(3, ...cells.map((row) => row[at]?.length ?? 0)))
  const line = (row: string[]): string => `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`
  return cells
    .map(line)
    .toSpliced(1, 0, line(widths.map((width) => "-".repeat(width))))
    .join("\n")
}

export function agreementReport(result: Agreement): string {
  const { items, judgments, checkWorthiness, distribution, experts } = result
  const coefficients = coefficientTable(result)
  const all = [...new Set(distribution.flatMap(({ byPublisher }) => Object.keys(byPublisher)))]
  const publishers = all.length <= MOST_PUBLISHERS ? all : []
  const tied = checkWorthiness.tied > 0 ? `, ${counted(checkWorthiness.tied)} are tied` : ""
  return [
    `${counted(items)} items have ${counted(judgments)} judgments. By majority, ${counted(checkWorthiness.checkWorthy)} are check-worthy${tied} and ${counted(experts.relevant)} are relevant to their claim.`,
    coefficients.length === 1
      ? "No item has two judgments yet, so there is no agreement to measure."
      : markdownTable(coefficients),
    markdownTable([
      ["Relevance", "Check-worthy votes", ...publishers, "Items"],
      ...distribution.map((row) => [
        relevanceText(row),
        row.ratio,
        ...publishers.map((name) => counted(row.byPublisher[name] ?? 0)),
        counted(row.items),
      ]),
    ]),
    expertsText(result),
  ]
    .join("\n\n")
    .trimEnd()
}
