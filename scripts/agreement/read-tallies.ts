import { majority, type Tally } from "../../src/core/agreement/analysis"
import { messageOf } from "../../src/core/errors"
import { LABEL_COLUMNS, POST_COLUMNS, type TableRow } from "../../src/core/tables/columns"
import { plainId, ROUNDED_ID, roundedIdError } from "../../src/core/tables/ids"
import { yesOrNo } from "../../src/core/tables/yes-or-no"
import { fileFault, fileRows, tableIn } from "../tables/read-rows"

export type NamedTally = Tally & { id: string; claimId: string | null }

// The misspelling is TrClaim-19's own.
const TRCLAIM_GRADE = ["graded_check_wortiness", "graded_check_worthiness"]
const YES_VOTES = ["yes_votes", ...TRCLAIM_GRADE]
const COLUMNS = {
  yes_votes: [...YES_VOTES, ...LABEL_COLUMNS],
  yesVotes: YES_VOTES,
  grade: TRCLAIM_GRADE,
  votes: ["votes", "total_votes"],
  answer: LABEL_COLUMNS,
  annotator: ["annotator", "annotator_id", "rater", "coder"],
  relevant: ["relevant", "relevance_judgment", "relevance"],
  relevantYes: ["relevant_votes"],
  relevanceVotes: ["relevance_votes"],
  id: ["item_id", "item", ...POST_COLUMNS.id],
  post: POST_COLUMNS.text,
  claim: ["claim_id", "claim"],
  kind: ["kind"],
  group: ["group"],
  publisher: ["publisher"],
}
type Row = TableRow<keyof typeof COLUMNS>

const TRCLAIM_VOTES = "3"

function count(cell: string | undefined, most = Infinity): number {
  const number = /^\s*\d+([.,]0+)?\s*$/.test(cell ?? "") ? parseInt(cell ?? "") : NaN
  if (number <= most) return number
  throw new Error(
    `${JSON.stringify((cell ?? "").slice(0, 30))} is not a number of votes${most < Infinity ? ` from 0 to ${most}` : ""}`,
  )
}

function named(row: Row, position: number): Pick<NamedTally, "id" | "claimId" | "group" | "publisher" | "items"> {
  const tidy = (cell?: string): string | null => plainId(cell ?? "") || null
  return {
    id: tidy(row.id) ?? String(position),
    claimId: tidy(row.claim),
    group: tidy(row.group),
    publisher: tidy(row.publisher),
    items: 1,
  }
}

function countedVotes(row: Row): Pick<Tally, "yes" | "votes" | "relevantYes" | "relevanceVotes" | "relevant"> {
  if (row.votes === undefined && row.grade === undefined)
    throw new Error('"yes_votes" needs a "votes" column beside it')
  const votes = count(row.votes ?? TRCLAIM_VOTES)
  const relevanceVotes = count(row.relevanceVotes ?? "0")
  const relevantYes = count(row.relevantYes ?? "0", relevanceVotes)
  const relevant = relevanceVotes > 0 ? majority(relevantYes, relevanceVotes) : (yesOrNo(row.relevant) ?? null)
  return { votes, yes: count(row.yesVotes, votes), relevanceVotes, relevantYes, relevant }
}

/** Adds up tables with a row for each item and its counts, or a row for each annotator's judgment. */
export class TallyReader {
  readonly tallies: NamedTally[] = []
  private readonly judged = new Map<string, { tally: NamedTally; annotators: Set<string> }>()

  async read(path: string): Promise<void> {
    const file = tableIn(path, "judgments")
    for await (const row of fileRows(file, COLUMNS)) {
      try {
        this.add(row)
      } catch (cause) {
        throw fileFault(file, new Error(`line ${row.line}: ${messageOf(cause)}`, { cause }))
      }
    }
  }

  private add(row: Row): void {
    if (/^\s*(gold|practice)\s*$/i.test(row.kind ?? "")) return
    const [byJudgment, hadJudgments] = [row.annotator !== undefined, this.judged.size > 0]
    if (this.tallies.length > 0 && byJudgment !== hadJudgments) {
      throw new Error(
        "rows of items and rows of judgments are mixed; give one kind, with an annotator on every row or none",
      )
    }
    if (row.annotator !== undefined) return this.addJudgment(row, row.annotator.trim().toLowerCase())
    if (row.yesVotes === undefined)
      throw new Error('agreement needs votes, not one label: a "yes_votes" or an "annotator" column')
    this.tallies.push({ ...named(row, this.tallies.length + 1), ...countedVotes(row) })
  }

  private addJudgment(row: Row, annotator: string): void {
    const [answer, relevant] = [yesOrNo(row.answer), yesOrNo(row.relevant)]
    if (answer === undefined) return
    if (!annotator) throw new Error("it names no annotator")
    const names = named(row, this.tallies.length + 1)
    const post = row.id?.trim() ? names.id : row.post?.trim()
    if (!post) throw new Error('it names no post: it needs an "id" or a "text"')
    if (ROUNDED_ID.test(post)) throw roundedIdError(post)
    const key = `${post}\t${names.claimId}`
    const item = this.judged.get(key) ?? {
      tally: { ...names, yes: 0, votes: 0, relevantYes: 0, relevanceVotes: 0, relevant: null },
      annotators: new Set(),
    }
    if (item.annotators.has(annotator)) throw new Error(`${row.annotator} has judged this item on an earlier line`)
    const { tally, annotators } = item
    if (annotators.add(annotator).size === 1) this.tallies.push(tally)
    this.judged.set(key, item)
    tally.votes++
    tally.yes += Number(answer)
    tally.relevanceVotes += Number(relevant !== undefined)
    tally.relevantYes += Number(relevant === true)
    tally.relevant = majority(tally.relevantYes, tally.relevanceVotes)
  }
}
