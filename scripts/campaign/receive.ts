import * as z from "zod/mini"

import { faultIn, type Receipt } from "../../src/core/campaign/protocol"
import {
  changeSchema,
  itemKey,
  rationaleKey,
  type Judgment,
  type SeenPost,
  type Withdrawal,
} from "../../src/core/judgments/judgment"
import type { Member } from "./annotators"
import { digestOf, type Campaign } from "./campaign"
import { postWasErased } from "./erasure"
import { itemWithKey, storedSubject, subjectOf } from "./items"
import { hold, leaseTerm, renewLeases } from "./leases"

/** The author's whole words beat a translation or an excerpt, whichever arrives first. */
function isBetterCopy(a: SeenPost, b: SeenPost): boolean {
  const worth = ({ translated, truncated }: SeenPost): number => -2 * Number(translated) - Number(truncated)
  return (worth(a) - worth(b) || a.text.length - b.text.length || Number(a.text > b.text)) > 0
}

/** A post met while scrolling becomes an item when it is first judged. */
function itemFor(campaign: Campaign, judgment: Judgment): number {
  const known = itemWithKey(campaign, itemKey(judgment))
  if (known && (known.kind !== "volunteered" || !isBetterCopy(judgment.post, subjectOf(known).post))) return known.no
  const { no } = campaign.get(
    `INSERT INTO items (key, kind, post, claim, publisher) VALUES (?, 'volunteered', ?, ?, ?)
     ON CONFLICT (key) DO UPDATE SET post = excluded.post RETURNING no`,
    itemKey(judgment),
    ...storedSubject(judgment),
  ) as { no: number }
  return no
}

function isWithdrawn(campaign: Campaign, { no }: Member, key: string, revision: number): boolean {
  const sql = "SELECT 1 FROM withdrawals WHERE annotator = ? AND item_digest = ? AND revision >= ?"
  return campaign.get(sql, no, digestOf(key), revision) !== undefined
}

/** Late work counts, even if its lease has run out and the item has found other annotators. */
function record(campaign: Campaign, member: Member, judgment: Judgment): void {
  const { id, revision, rationale } = judgment
  if (
    campaign.get("SELECT 1 FROM judgments WHERE id = ?", id) ||
    isWithdrawn(campaign, member, itemKey(judgment), revision)
  )
    return
  const mine = [member.no, itemFor(campaign, judgment)]
  campaign.run("INSERT INTO judgments VALUES (?, ?, ?, ?, ?)", id, ...mine, revision, JSON.stringify(judgment))
  campaign.run("DELETE FROM leases WHERE annotator = ? AND item = ?", ...mine)
  campaign.run(
    "DELETE FROM votes WHERE annotator = ? AND item = ? AND (revision, judgment) < (?, ?)",
    ...mine,
    revision,
    id,
  )
  campaign.run(
    "INSERT OR IGNORE INTO votes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    ...[...mine, id, revision, judgment.relevant, judgment.checkWorthy, judgment.skipped, judgment.seconds],
    ...[Math.min(Date.parse(judgment.createdAt), Date.now()), rationale, rationaleKey(rationale)],
  )
}

function withdraw(campaign: Campaign, member: Member, { item: key, revision, undo }: Withdrawal): void {
  if (isWithdrawn(campaign, member, key, revision)) return
  const item = itemWithKey(campaign, key)
  campaign.run(
    "INSERT OR REPLACE INTO withdrawals VALUES (?, ?, ?, ?)",
    member.no,
    digestOf(key),
    revision,
    undo ? null : item?.no,
  )
  if (!item) return
  const mine = [member.no, item.no]
  campaign.run("DELETE FROM judgments WHERE annotator = ? AND item = ? AND revision <= ?", ...mine, revision)
  const removed = campaign.run(
    "DELETE FROM votes WHERE annotator = ? AND item = ? AND revision <= ?",
    ...mine,
    revision,
  )
  if (item.kind === "volunteered") {
    campaign.run("DELETE FROM items WHERE no = ? AND NOT EXISTS (SELECT 1 FROM votes WHERE item = no)", item.no)
  } else if (!undo) {
    campaign.run("DELETE FROM leases WHERE annotator = ? AND item = ?", ...mine)
  } else if (removed > 0) {
    hold(campaign, member, item.no, leaseTerm(campaign))
  }
}

function refusalOf(campaign: Campaign, { no }: Member, { id, post }: Judgment): string | undefined {
  if (post.visibility === "protected") return "the post's author is protected"
  if (campaign.get("SELECT 1 FROM judgments WHERE id = ? AND annotator != ?", id, no))
    return "it was already sent under another alias"
  return postWasErased(campaign, post) ? "the post was erased" : undefined
}

/** Takes changes from a request or a file. Their order, and repeats of them, make no difference to the votes. */
export function receive(campaign: Campaign, member: Member, changes: { id: string }[]): Receipt {
  return campaign.together(() => {
    const receipt: Receipt = { received: [], refused: [] }
    for (const sent of changes) {
      const { data: change, error } = z.safeParse(changeSchema, sent)
      const reason = error ? faultIn(error) : change.type === "judgment" && refusalOf(campaign, member, change)
      if (reason) {
        receipt.refused.push({ id: sent.id, reason })
        continue
      }
      if (change?.type === "judgment") record(campaign, member, change)
      else if (change) withdraw(campaign, member, change)
      receipt.received.push(sent.id)
    }
    renewLeases(campaign, member)
    return receipt
  })
}
