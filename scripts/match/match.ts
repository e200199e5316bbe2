import type { Match, MatchOptions } from "../../src/core/matching/matcher"
import { readClaimsFile } from "../claims/read-claims-file"
import { inOrder } from "../in-order"
import { Progress } from "../terminal/progress"
import { printerOf, sheetPrinter, terminalLine, type OutputFormat, type Printer } from "../score/output"
import { numberedRows } from "../score/score"
import type { InputOptions } from "../tables/read-rows"
import { startEmbedder } from "./embedder"
import { loadMatcher } from "./load-matcher"

export interface MatchFileOptions extends InputOptions, MatchOptions {
  claims: string
  thorough?: boolean
  format?: OutputFormat
  threads: number
}

interface Matched {
  id: string
  text: string
  matches: Match[]
}

const COLUMNS = ["id", "claimId", "score", "claim", "publisher", "verdict", "date", "url"]

const brief = ({ claim, score }: Match): object => ({ claimId: claim.id, score: Number(score.toPrecision(6)) })

/** A line for each match, and one for a post that has none. */
function sheet(delimiter: string): Printer<Matched> {
  const printer = sheetPrinter(delimiter, COLUMNS)
  const lines = ({ id, matches }: Matched): string[] =>
    matches.map((match) => printer.line({ ...match.claim, ...brief(match), id, claim: match.claim.text }))
  return { ...printer, line: (row) => lines(row).join("") || printer.line({ id: row.id }) }
}

function tableLines({ id, text, matches }: Matched): string {
  const lines = matches.map(({ claim, score }) => {
    const source = [claim.publisher, claim.verdict && `"${claim.verdict}"`, claim.date].filter(Boolean).join(", ")
    return terminalLine([
      "",
      `similar to ${claim.id}`,
      score.toFixed(2),
      ...(source ? [`(${source})`] : []),
      claim.text,
    ])
  })
  return terminalLine([id, text]) + (lines.join("") || terminalLine(["", "no match"]))
}

const PRINTERS = {
  jsonl: {
    heading: "",
    line: ({ id, matches }: Matched) => `${JSON.stringify({ id, matches: matches.map(brief) })}\n`,
  },
  csv: sheet(","),
  tsv: sheet("\t"),
  table: { heading: "", line: tableLines },
}

export async function match(file: string, options: MatchFileOptions): Promise<void> {
  if (file === "-" && options.claims === "-") throw new Error("the posts and the claims cannot both be standard input")
  const { embed, stop } = startEmbedder(options.threads)
  const claims = await readClaimsFile(options.claims)
  if (claims.length === 0) throw new Error(`${options.claims}: it holds no claims`)

  const matcher = await loadMatcher(claims, embed, options.thorough)
  const print = printerOf(PRINTERS, options.format)
  const progress = new Progress("Matched")
  const results = inOrder(numberedRows(file, options), async (row) => ({
    ...row,
    matches: await matcher.match(row.text, options),
  }))
  for await (const result of results) {
    if (process.stdout.isTTY) progress.clear()
    await print(result)
    progress.tick()
  }
  progress.clear()
  stop()
}
