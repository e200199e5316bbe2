import writeExcelFile from "write-excel-file/universal"

import { isFromX, totalReach } from "../../../core/desk/story"
import { copiesDiffer } from "../../../core/desk/variants"
import { spreadsheetCsv, type Cell } from "../../../core/tables/spreadsheet"
import { publisherOf, type MatchedStory } from "../matches"
import type { ExportFormat } from "./share-bar"

/** Excel refuses a workbook with a longer cell. */
const LONGEST_CELL = 32_767

const isoTime = (time: number | null): string | null => (time === null ? null : new Date(time).toISOString())
const rounded = (share?: number): number | null => (share === undefined ? null : Number(share.toFixed(3)))

function rowOf({ story, matches: [match] }: MatchedStory): Record<string, Cell> {
  const { lead, copies, status, note } = story
  return {
    id: isFromX(lead) ? lead.id : null,
    text: lead.text,
    status: status === "toCheck" ? "to check" : (status ?? null),
    note: note || null,
    url: lead.url,
    author: lead.author?.replace(/^@/, "") ?? null,
    lang: lead.assessment.lang,
    posted: isoTime(lead.postedAt),
    seen: isoTime(lead.seenAt),
    score: rounded(lead.assessment.score),
    verifiable_claim: rounded(lead.assessment.claim),
    possibly_harmful: rounded(lead.assessment.harm),
    translated: lead.translated,
    excerpt: lead.excerpt,
    posts: copies.length + 1,
    reach: totalReach(story) || null,
    copy_urls: copies.map(({ url }) => url).join(" ") || null,
    copies_differ: copiesDiffer(story),
    similar_claim: match?.claim.text ?? null,
    similar_publisher: match ? publisherOf(match) : null,
    similar_verdict: match?.claim.verdict ?? null,
    similar_differs: match?.differs ?? null,
    similar_date: match?.claim.date ?? null,
    similar_url: match?.claim.url ?? null,
  }
}

export async function exportFile(stories: MatchedStory[], format: ExportFormat): Promise<Blob> {
  const rows = stories.map(rowOf)
  const columns = Object.keys(rows[0] ?? {})
  if (format === "json") return new Blob([JSON.stringify(rows, null, 2)], { type: "application/json" })
  if (format === "csv") return new Blob([spreadsheetCsv(rows, columns)], { type: "text/csv" })

  const cell = (value: Cell): { value?: Exclude<Cell, null>; wrap: true; alignVertical: "top" } => ({
    value: typeof value === "string" ? value.slice(0, LONGEST_CELL) : (value ?? undefined),
    wrap: true,
    alignVertical: "top",
  })
  const heading = columns.map((value) => ({ value, fontWeight: "bold" as const }))
  const widths = columns.map((name) => ({ width: /text|note|url|similar_claim/.test(name) ? 56 : 22 }))
  const sheet = [heading, ...rows.map((row) => Object.values(row).map(cell))]
  return writeExcelFile(sheet, { columns: widths, stickyRowsCount: 1 }).toBlob()
}
