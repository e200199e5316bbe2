import { majority, type Tally } from "../../src/core/agreement/analysis"
import type { Campaign } from "./campaign"

/** Gold and practice items test annotators; they are no part of the study. */
export const STUDIED = "kind IN ('item', 'volunteered')"

export const TALLY_COLUMNS = `votes, yes, relevance_votes AS relevanceVotes, relevant_yes AS relevantYes, group_name AS "group", publisher`

export function withRelevance<Row extends Omit<Tally, "relevant">>(row: Row): Row & Tally {
  return { ...row, relevant: majority(row.relevantYes, row.relevanceVotes) }
}

export function talliesOf(campaign: Campaign): Tally[] {
  return campaign
    .all<Tally>(
      `SELECT ${TALLY_COLUMNS}, count(*) AS items FROM items NOT INDEXED WHERE ${STUDIED} GROUP BY 1, 2, 3, 4, 5, 6`,
    )
    .map(withRelevance)
}
