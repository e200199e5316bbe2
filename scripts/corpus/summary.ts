import { printerOf, type OutputFormat } from "../score/output"
import { tell } from "../terminal/tell"
import { Corpus } from "./corpus"
import { countPosts, type MonthCount } from "./count-posts"
import { figure, rowPrinters } from "../terminal/print"

export interface SummaryOptions {
  corpus: string
  format?: OutputFormat
}

const COLUMNS = ["month", "lang", "posts", "estimated"]
const LANGUAGES_SHOWN = 4
const LONGEST_BAR = 40
const SHADES = ["█", "▓", "▒", "░", "·"]
/** Bluesky's times are the poster's own, and one from 1970 should not draw fifty empty years. */
const LONGEST_GAP_SHOWN = 12

const total = (counts: MonthCount[]): number => counts.reduce((sum, { posts }) => sum + posts, 0)

/** A month in which nothing was collected is worth seeing. */
function withGaps(months: (string | null)[]): (string | null)[] {
  return months.flatMap((month, at) => {
    const run = [month]
    for (const date = new Date(month ?? ""); month && months[at + 1] && run.length <= LONGEST_GAP_SHOWN;) {
      const next = new Date(date.setUTCMonth(date.getUTCMonth() + 1)).toJSON()?.slice(0, 7)
      if (next === months[at + 1]) return run
      run.push(next)
    }
    return [month]
  })
}

function chart(counts: MonthCount[]): string {
  const inLanguage = (code: string): number => total(counts.filter(({ lang }) => lang === code))
  const codes = [...new Set(counts.flatMap(({ lang }) => lang ?? []))]
  const shown = codes.sort((a, b) => inLanguage(b) - inLanguage(a)).slice(0, LANGUAGES_SHOWN)
  const columnOf = ({ lang }: MonthCount): string => (lang && shown.includes(lang) ? lang : "other")
  const columns = [...shown, ...(counts.some((count) => columnOf(count) === "other") ? ["other"] : [])]
  const rowOf = (label: string, part: MonthCount[]): { label: string; figures: number[] } => ({
    label,
    figures: [total(part), ...columns.map((column) => total(part.filter((count) => columnOf(count) === column)))],
  })
  const months = withGaps([...new Set(counts.map(({ month }) => month))])
  const rows = months.map((month) =>
    rowOf(
      month ?? "undated",
      counts.filter((count) => count.month === month),
    ),
  )

  const width = Math.max(figure(total(counts)).length, 7) + 2
  const line = (label: string, cells: string[]): string =>
    label.padEnd(7) + cells.map((cell) => cell.padStart(width)).join("")
  const room = Math.min(LONGEST_BAR, (process.stdout.columns || 160) - 10 - width * (columns.length + 1))
  const scale = Math.max(room, 0) / Math.max(...rows.map(({ figures }) => figures[0] ?? 0))
  const bar = (figures: number[]): string =>
    figures
      .slice(1)
      .map((posts, at) => SHADES[at]?.repeat(Math.round(posts * scale)))
      .join("")
  return [
    line("month", ["posts", ...columns.map((column, at) => `${SHADES[at]} ${column}`)]),
    ...rows.map(({ label, figures }) => `${line(label, figures.map(figure))}  ${bar(figures)}`.trimEnd()),
    line("all", rowOf("all", counts).figures.map(figure)),
    ...(counts.some(({ estimated }) => estimated) ? ["Posts that name no language are shared out by a sample."] : []),
    "",
  ].join("\n")
}

export async function summary(options: SummaryOptions): Promise<void> {
  const corpus = new Corpus(options.corpus)
  const counts = await countPosts(corpus.database)
  corpus.close()
  if (counts.length === 0) return tell("the corpus has no posts")
  const printers = rowPrinters(COLUMNS, (all: MonthCount[]) => all, chart)
  await printerOf(printers, options.format)(counts)
}
