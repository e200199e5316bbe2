import { analyse } from "../../src/core/agreement/analysis"
import type { AnnotatorProgress, Overview } from "../../src/core/campaign/owner-api"
import type { Campaign } from "./campaign"
import { OPEN } from "./review"
import { briefingOf, settingsOf } from "./settings"
import { talliesOf } from "./tallies"

function annotatorsOf(campaign: Campaign): AnnotatorProgress[] {
  return campaign.all(
    `WITH work AS (
       SELECT annotator, count(check_worthy) AS judged, count(skipped) AS skipped, max(made_at) AS lastJudgedAt,
         median(seconds) FILTER (WHERE skipped IS NULL) AS medianSeconds
       FROM votes GROUP BY annotator
     ), gold AS (
       SELECT annotator, count(check_worthy) AS judged,
         sum(check_worthy = ruled_check_worthy AND coalesce(relevant = ruled_relevant, 1)) AS "right"
       FROM items CROSS JOIN votes ON item = no WHERE kind = 'gold' GROUP BY annotator
     )
     SELECT id, alias, group_name AS "group", medianSeconds, lastJudgedAt,
       CASE WHEN invitation_digest IS NOT NULL AND (token_digest IS NULL OR revoked) THEN 'invited' WHEN revoked THEN 'revoked'
         WHEN token_digest IS NULL THEN 'by file' ELSE 'joined' END AS state,
       coalesce(work.judged, 0) AS judged, coalesce(skipped, 0) AS skipped,
       coalesce(gold."right", 0) AS goldRight, coalesce(gold.judged, 0) AS goldJudged,
       (SELECT count(*) FROM leases WHERE annotator = no AND expires_at > ?) AS held
     FROM annotators LEFT JOIN work ON work.annotator = no LEFT JOIN gold ON gold.annotator = no ORDER BY no`,
    Date.now(),
  )
}

export function overviewOf(campaign: Campaign): Overview {
  return campaign.snapshot(() => {
    const kinds = campaign.all<{ kind: string; items: number }>(
      "SELECT kind, count(*) AS items FROM items GROUP BY kind",
    )
    return {
      settings: settingsOf(campaign),
      guidelineVersion: briefingOf(campaign).guidelines?.version ?? null,
      items: Object.fromEntries(kinds.map(({ kind, items }) => [kind, items])),
      coverage: campaign.all(
        "SELECT votes, count(*) AS items FROM items NOT INDEXED WHERE kind = 'item' GROUP BY votes",
      ),
      pace: campaign.all(
        "SELECT made_at / 3600000 * 3600000 AS hour, count(*) AS judgments FROM votes WHERE skipped IS NULL GROUP BY hour",
      ),
      skips: campaign.all(
        "SELECT skipped AS reason, count(*) AS count FROM votes WHERE skipped IS NOT NULL GROUP BY skipped",
      ),
      annotators: annotatorsOf(campaign),
      agreement: analyse(talliesOf(campaign)),
      openDisagreements:
        campaign.get<{ count: number }>(`SELECT count(*) AS count FROM items NOT INDEXED WHERE ${OPEN}`)?.count ?? 0,
    }
  })
}
