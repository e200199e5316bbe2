import type { Task } from "../../src/core/campaign/protocol"
import type { Member } from "./annotators"
import { asBoolean, type Campaign } from "./campaign"
import { subjectOf, type StoredSubject } from "./items"
import { basicsOf } from "./settings"

const HOUR_MS = 3_600_000
/** Enough for a spell offline, and few enough that the last items are not all in one pair of hands. */
const QUEUE = { topUpBelow: 25, full: 50 }
const ITEMS_PER_GOLD_ITEM = 10
const ANY_NUMBER = Number.MAX_SAFE_INTEGER

export interface Term {
  from: number
  until: number
}

export function leaseTerm(campaign: Campaign, hours = basicsOf(campaign).leaseHours): Term {
  const from = Date.now()
  return { from, until: Math.round(from + hours * HOUR_MS) }
}

export function hold(campaign: Campaign, { no }: Member, item: number, { from, until }: Term): void {
  // Leases of one moment fall in random order, which differs between annotators and hides the gold items.
  campaign.run("INSERT OR IGNORE INTO leases VALUES (?, ?, ?, ?)", no, item, until, from + Math.random())
}

/** Items nearest to complete go first, so that a campaign that stops early still has whole items. */
function leaseKind(
  campaign: Campaign,
  member: Member,
  kind: string,
  needed: number,
  count: number,
  term: Term,
): number {
  let leased = 0
  for (const group of new Set([member.group, null])) {
    const items = campaign.all<{ no: number }>(
      `SELECT no FROM items WHERE kind = ? AND group_name IS ? AND taken < ?
         AND NOT EXISTS (SELECT 1 FROM votes WHERE annotator = ? AND item = items.no)
         AND NOT EXISTS (SELECT 1 FROM leases WHERE annotator = ? AND item = items.no)
         AND NOT EXISTS (SELECT 1 FROM withdrawals WHERE annotator = ? AND declined_item = items.no)
       ORDER BY taken DESC, lot LIMIT ?`,
      ...[kind, group, needed, member.no, member.no, member.no, Math.max(0, count - leased)],
    )
    for (const { no } of items) hold(campaign, member, no, term)
    leased += items.length
  }
  return leased
}

export function leaseItems(campaign: Campaign, member: Member, count: number, term: Term): number {
  return leaseKind(campaign, member, "item", basicsOf(campaign).annotatorsPerItem, count, term)
}

/** Everyone gets every practice item, and gold items in step with their other work. */
export function leaseChecks(campaign: Campaign, member: Member, term: Term): void {
  const given = (kind: string): number =>
    campaign.get<{ count: number }>(
      `SELECT count(*) AS count FROM (SELECT item FROM votes WHERE annotator = ? UNION ALL SELECT item FROM leases WHERE annotator = ?)
       JOIN items ON no = item WHERE kind = ?`,
      ...[member.no, member.no, kind],
    )?.count ?? 0
  leaseKind(campaign, member, "practice", ANY_NUMBER, ANY_NUMBER, term)
  if (!campaign.get("SELECT 1 FROM items WHERE kind = 'gold'")) return
  leaseKind(campaign, member, "gold", ANY_NUMBER, Math.ceil(given("item") / ITEMS_PER_GOLD_ITEM) - given("gold"), term)
}

export function reclaimExpired(campaign: Campaign): void {
  campaign.run("DELETE FROM leases WHERE expires_at <= ?", Date.now())
}

/** Only work renews a lease, so a browser left running holds nothing for ever. */
export function renewLeases(campaign: Campaign, { no }: Member): void {
  const { from, until } = leaseTerm(campaign)
  // Renewing on every judgment would write all of an annotator's leases each time.
  const due = until - (until - from) / 10
  campaign.run("UPDATE leases SET expires_at = ? WHERE annotator = ? AND expires_at < ?", until, no, due)
}

interface LeasedRow extends StoredSubject {
  kind: string
  ruled_check_worthy: number
  ruled_relevant: number | null
  explanation: string | null
}

export function tasksOf(campaign: Campaign, { no }: Member): Task[] {
  const rows = campaign.all<LeasedRow>(
    `SELECT items.* FROM leases JOIN items ON items.no = item WHERE annotator = ? AND expires_at > ?
     ORDER BY kind != 'practice', position`,
    no,
    Date.now(),
  )
  return rows.map((row) => ({
    ...subjectOf(row),
    ...(row.kind === "practice" && {
      practice: {
        checkWorthy: row.ruled_check_worthy === 1,
        relevant: asBoolean(row.ruled_relevant),
        explanation: row.explanation ?? "",
      },
    }),
  }))
}

export function topUp(campaign: Campaign, member: Member): void {
  reclaimExpired(campaign)
  const held = campaign.all("SELECT 1 FROM leases WHERE annotator = ?", member.no).length
  if (held >= QUEUE.topUpBelow) return
  const term = leaseTerm(campaign)
  leaseItems(campaign, member, QUEUE.full - held, term)
  leaseChecks(campaign, member, term)
}
