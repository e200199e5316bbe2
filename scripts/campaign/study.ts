import { majority, type Tally } from "../../src/core/agreement/analysis"
import type { Judgment, Subject } from "../../src/core/judgments/judgment"
import { asBoolean, type Campaign } from "./campaign"
import { subjectOf, type StoredSubject } from "./items"
import { STUDIED, TALLY_COLUMNS, withRelevance } from "./tallies"

export interface StudiedItem extends Subject, Tally {
  volunteered: boolean
  /** The adjudicator's answers where there are any, and otherwise the majority's. */
  label: { checkWorthy: boolean | null; relevant: boolean | null; adjudicated: boolean }
  /** Some vote was cast with a model's score in view. */
  scoreVisible: boolean
}

export interface StudiedJudgment {
  judgment: Judgment
  item: Pick<Tally, "group" | "publisher"> & { kind: string }
  annotator: { no: number; alias: string }
  /** Not since corrected. */
  current: boolean
  rationaleGroup: string | null
}

interface ItemRow extends StoredSubject, Tally {
  kind: string
  ruled_check_worthy: number | null
  ruled_relevant: number | null
  score_visible: number
}

/** The items that have votes, by post and claim: an order that says nothing of who labelled what, or when. */
export function studiedItems(campaign: Campaign): StudiedItem[] {
  const rows = campaign.all<ItemRow>(
    `SELECT ${TALLY_COLUMNS}, 1 AS items, kind, post, claim, ruled_check_worthy, ruled_relevant,
       (SELECT max(body ->> 'scoreVisible') FROM votes JOIN judgments ON id = judgment
        WHERE votes.item = no AND skipped IS NULL) AS score_visible
     FROM items WHERE ${STUDIED} AND votes > 0 ORDER BY key`,
  )
  return rows.map(withRelevance).map((row) => ({
    ...row,
    ...subjectOf(row),
    volunteered: row.kind === "volunteered",
    scoreVisible: row.score_visible === 1,
    label: {
      checkWorthy: asBoolean(row.ruled_check_worthy) ?? majority(row.yes, row.votes),
      relevant: asBoolean(row.ruled_relevant) ?? row.relevant,
      adjudicated: (row.ruled_check_worthy ?? row.ruled_relevant) !== null,
    },
  }))
}

export function studiedJudgments(campaign: Campaign): StudiedJudgment[] {
  const rows = campaign.all<
    StudiedJudgment["item"] & {
      body: string
      no: number
      alias: string
      current: number
      name: string | null
    }
  >(
    `SELECT body, kind, items.group_name AS "group", publisher, annotators.no, alias, votes.judgment IS NOT NULL AS current, name FROM judgments
     JOIN items ON items.no = judgments.item JOIN annotators ON annotators.no = judgments.annotator
     LEFT JOIN votes ON (votes.annotator, votes.item, judgment) = (judgments.annotator, judgments.item, judgments.id)
     LEFT JOIN rationale_groups ON rationale_groups.key = rationale_key
     ORDER BY items.key, annotators.id, judgments.revision`,
  )
  return rows.map(({ body, no, alias, current, name, ...item }) => ({
    judgment: JSON.parse(body) as Judgment,
    item,
    annotator: { no, alias },
    current: current === 1,
    rationaleGroup: name,
  }))
}
