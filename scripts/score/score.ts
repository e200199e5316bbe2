import { isFlagged, type Sensitivity } from "../../src/core/model/assessment"
import { hybridOrder, type Rankable } from "../../src/core/ranking/hybrid"
import { Progress } from "../progress"
import { readRows, type InputOptions } from "../tables/read-rows"
import { resultPrinter, type OutputFormat, type Result } from "./output"
import { assessAll } from "./scorer-pool"

export interface ScoreOptions extends InputOptions {
  pack: string
  format?: OutputFormat
  sensitivity: Sensitivity
  /** For rows that declare none. */
  lang?: string
  threads: number
}

interface ScoredRow extends Rankable {
  id: string
}

/** Enough of a text to show it and to break a tie, so that ranking need not hold whole posts. */
const KEPT_CHARACTERS = 200

async function* scoredRows(file: string, options: ScoreOptions, progress: Progress): AsyncGenerator<ScoredRow> {
  if (file === "-" && process.stdin.isTTY) console.error("Type one post per line, and Ctrl+D to end.")
  async function* inputs(): AsyncGenerator<{ id: string; text: string; lang?: string }> {
    let count = 0
    for await (const { id, text = "", lang } of readRows(file, options)) {
      count++
      yield { id: id?.trim() || String(count), text, lang: lang?.trim() || options.lang }
    }
  }
  let empty = true
  for await (const { row, assessment } of assessAll(inputs(), options.pack, options.threads)) {
    empty = false
    yield { id: row.id, text: row.text.slice(0, KEPT_CHARACTERS), assessment }
    progress.tick()
  }
  progress.clear()
  if (empty) console.error("kalbur: the input has no rows")
}

function resultOf({ id, assessment }: ScoredRow, sensitivity: Sensitivity): Result {
  const { lang } = assessment
  if (assessment.score === null) return { id, lang, score: null, flagged: false, reason: assessment.reason }
  const score = Number(assessment.score.toFixed(6))
  return { id, lang, score, flagged: isFlagged(assessment, sensitivity), ...(assessment.partial && { partial: true }) }
}

export async function score(file: string, options: ScoreOptions): Promise<void> {
  const print = resultPrinter(options.format, false)
  const progress = new Progress("Scored")
  for await (const row of scoredRows(file, options, progress)) {
    if (process.stdout.isTTY) progress.clear()
    await print(resultOf(row, options.sensitivity), row.text)
  }
}

export async function rank(file: string, options: ScoreOptions): Promise<void> {
  const rows: ScoredRow[] = []
  for await (const row of scoredRows(file, options, new Progress("Scored"))) rows.push(row)
  const print = resultPrinter(options.format, true)
  for (const [at, row] of hybridOrder(rows).entries()) {
    await print({ rank: at + 1, ...resultOf(row, options.sensitivity) }, row.text)
  }
}
