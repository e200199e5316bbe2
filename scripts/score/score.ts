import { isFlagged, type Sensitivity } from "../../src/core/model/assessment"
import { hybridOrder, type Rankable } from "../../src/core/model/hybrid"
import { Progress } from "../terminal/progress"
import { readRows, type InputOptions } from "../tables/read-rows"
import { resultPrinter, type OutputFormat, type Result } from "./output"
import { assessAll } from "./scorer-pool"

export interface ScoreOptions extends InputOptions {
  pack: string
  format?: OutputFormat
  sensitivity: Sensitivity
  /** For rows that declare none. */
  lang?: string
  sentences?: boolean
  threads: number
  exact?: boolean
}

interface Input {
  id: string
  text: string
  lang?: string
  speaker?: string
}

type ScoredRow = Input & Rankable

/** Enough of a text to show it and to break a tie, so that ranking need not hold whole posts. */
const KEPT_CHARACTERS = 200

/** A file's posts, each with its own id or else its number. */
export async function* numberedRows(file: string, options: InputOptions & { lang?: string }): AsyncGenerator<Input> {
  if (file === "-" && process.stdin.isTTY) console.error("Type one post per line, and Ctrl+D to end.")
  let count = 0
  for await (const { id, text = "", lang } of readRows(file, options)) {
    count++
    yield { id: id?.trim() || String(count), text, lang: lang?.trim() || options.lang }
  }
  if (count === 0) console.error("kalbur: the input has no rows")
}

async function* scoredRows(file: string, options: ScoreOptions, progress: Progress): AsyncGenerator<ScoredRow> {
  const inputs: AsyncIterable<Input> = options.sentences
    ? (await import("./sentence-rows")).sentenceRows(file, options.lang)
    : numberedRows(file, options)
  for await (const { row, assessment } of assessAll(inputs, options)) {
    yield { ...row, text: options.sentences ? row.text : row.text.slice(0, KEPT_CHARACTERS), assessment }
    progress.tick()
  }
  progress.clear()
}

function resultOf({ id, assessment, speaker, text }: ScoredRow, { sensitivity, sentences }: ScoreOptions): Result {
  const { lang } = assessment
  const sentence = sentences ? { speaker, text } : {}
  if (assessment.score === null)
    return { id, lang, score: null, flagged: false, reason: assessment.reason, ...sentence }
  const score = Number(assessment.score.toFixed(6))
  const flagged = isFlagged(assessment, sensitivity)
  return { id, lang, score, flagged, ...(assessment.partial && { partial: true }), ...sentence }
}

export async function score(file: string, options: ScoreOptions): Promise<void> {
  const print = resultPrinter(options.format, options)
  const progress = new Progress("Scored")
  for await (const row of scoredRows(file, options, progress)) {
    if (process.stdout.isTTY) progress.clear()
    await print({ result: resultOf(row, options), text: row.text })
  }
}

export async function rank(file: string, options: ScoreOptions): Promise<void> {
  const rows: ScoredRow[] = []
  for await (const row of scoredRows(file, options, new Progress("Scored"))) rows.push(row)
  const print = resultPrinter(options.format, { ...options, ranked: true })
  for (const [at, row] of hybridOrder(rows).entries()) {
    await print({ result: { rank: at + 1, ...resultOf(row, options) }, text: row.text })
  }
  if (!options.sentences && rows.length === 1 && rows[0]?.text.length === KEPT_CHARACTERS)
    console.error("kalbur: to rank the sentences of a speech or an article, add --sentences")
}
