import type { Disagreement, Rationales, Ruling } from "../../src/core/campaign/owner-api"
import { Refusal } from "../../src/core/errors"
import { rationaleKey } from "../../src/core/judgments/judgment"
import { asBoolean, type Campaign } from "./campaign"
import { subjectOf, type StoredSubject } from "./items"
import { STUDIED } from "./tallies"

const DISAGREEMENTS_PER_PAGE = 20
const RATIONALES_SHOWN = 300

const WORTH_SPLIT = "yes BETWEEN 1 AND votes - 1"
const RELEVANCE_SPLIT = "relevant_yes BETWEEN 1 AND relevance_votes - 1"
export const OPEN = `${STUDIED} AND (${WORTH_SPLIT} AND ruled_check_worthy IS NULL OR ${RELEVANCE_SPLIT} AND ruled_relevant IS NULL)`
/** Whatever its votes have since become, since the ruling still sets its label. */
const RULED = `${STUDIED} AND coalesce(ruled_check_worthy, ruled_relevant) IS NOT NULL`

interface DisputedRow extends StoredSubject {
  no: number
  ruled_check_worthy: number | null
  ruled_relevant: number | null
}

/** One page of the items whose annotators differ, after item number `after`. */
export function disagreements(campaign: Campaign, after: number, ruled: boolean): Disagreement[] {
  const rows = campaign.all<DisputedRow>(
    `SELECT * FROM items NOT INDEXED WHERE no > ? AND ${ruled ? RULED : OPEN} ORDER BY no LIMIT ?`,
    after,
    DISAGREEMENTS_PER_PAGE,
  )
  return rows.map((row) => ({
    item: row.no,
    ...subjectOf(row),
    ruling: { checkWorthy: asBoolean(row.ruled_check_worthy), relevant: asBoolean(row.ruled_relevant) },
    votes: campaign
      .all<{ alias: string; relevant: number | null; check_worthy: number; rationale: string }>(
        `SELECT alias, relevant, check_worthy, rationale FROM votes JOIN annotators ON no = annotator
         WHERE item = ? AND skipped IS NULL ORDER BY no`,
        row.no,
      )
      .map(({ check_worthy, relevant, ...vote }) => ({
        ...vote,
        relevant: asBoolean(relevant),
        checkWorthy: check_worthy === 1,
      })),
  }))
}

/** A ruling stands beside the votes, which stay as they were cast. */
export function rule(campaign: Campaign, { item, checkWorthy, relevant }: Ruling): void {
  const sql = `UPDATE items SET ruled_check_worthy = ?, ruled_relevant = ? WHERE no = ? AND ${STUDIED}`
  if (campaign.run(sql, checkWorthy, relevant, item) === 0) throw new Refusal("that item is no longer in the campaign")
}

/** The reasons given for "check-worthy", as the TrClaim-19 paper counts them. */
export function rationales(campaign: Campaign, search: string): Rationales {
  const texts = campaign.all<Rationales["texts"][number]>(
    `SELECT used.*, name AS "group" FROM (
       SELECT rationale_key AS key, max(rationale) AS text, count(*) AS count FROM votes
       WHERE check_worthy AND rationale_key != '' AND item NOT IN (SELECT no FROM items WHERE kind IN ('gold', 'practice'))
       GROUP BY rationale_key
     ) AS used LEFT JOIN rationale_groups USING (key) ORDER BY name IS NOT NULL, count DESC, key`,
  )
  const groups = new Map<string, Rationales["groups"][number]>()
  for (const { group, count } of texts) {
    if (group === null) continue
    const sofar = groups.get(group)
    groups.set(group, { group, count: (sofar?.count ?? 0) + count, texts: (sofar?.texts ?? 0) + 1 })
  }
  const wanted = rationaleKey(search)
  const inWantedGroup = new Set([...groups.keys()].filter((group) => rationaleKey(group).includes(wanted)))
  return {
    groups: [...groups.values()].sort((a, b) => b.count - a.count),
    texts: texts
      .filter(({ key, group }) => key.includes(wanted) || inWantedGroup.has(group ?? ""))
      .slice(0, RATIONALES_SHOWN),
    distinctTexts: texts.length,
  }
}

export function groupRationales(campaign: Campaign, keys: string[], group: string): void {
  campaign.together(() => {
    for (const key of keys) {
      if (group) campaign.run("INSERT OR REPLACE INTO rationale_groups VALUES (?, ?)", key, group)
      else campaign.run("DELETE FROM rationale_groups WHERE key = ?", key)
    }
  })
}
