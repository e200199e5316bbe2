import Dexie, { type Collection, type EntityTable, type Table } from "dexie"

import type { Annotator, Briefing, Task } from "../core/campaign/protocol"
import type { Change, Judgment, Subject, Withdrawal } from "../core/judgments/judgment"

export const DELIVERIES = ["local", "waiting", "received", "refused"] as const
export type Delivery = (typeof DELIVERIES)[number]

/** The judgment that holds for one item. */
export interface Label {
  key: string
  judgment: Judgment
  keepLocal: boolean
  delivery: Delivery
  refusal?: string
  /** The annotator id under which a team has it, or may have it. */
  sharedAs: string | null
  /** A campaign gave the item, so its text is not the volunteer's to pass to another. */
  assigned: boolean
  practice?: Task["practice"]
}

export type Answer = Pick<Judgment, "relevant" | "checkWorthy" | "rationale" | "skipped" | "scoreVisible" | "seconds">

/** What the form holds. A post met while scrolling has one draft, whichever claim is beside it. */
export interface Draft extends Subject, Answer {
  key: string
  keepLocal: boolean
  /** The label that saving will replace. */
  replaces?: string
}

export interface QueuedTask {
  key: string
  position: number
  task: Task
}

export interface Device {
  name: "device"
  annotator: Annotator
  lastRevision: number
}

export interface Team {
  name: "team"
  /** Null for a team that exchanges files. */
  server: { address: string; token: string } | null
  annotator: Annotator
  briefing: Briefing
  /** The guideline version last read: 0 for Kalbur's own, and null before any. */
  readVersion: number | null
  erasureCursor: number
  revoked?: boolean
  /** The volunteer has asked the server to erase their work. */
  withdrawing?: boolean
  backOff?: { failures: number; until: number; cause: string }
}

export const DATABASE_NAME = "kalbur-labels"

// Strict, so that "saved here" also holds after a power cut.
export const database = new Dexie(DATABASE_NAME, { chromeTransactionDurability: "strict" }) as Dexie & {
  labels: Table<Label, string>
  outbox: EntityTable<{ order: number; key: string; change: Change }, "order">
  /** Deletions that the team may need to hear of. */
  withdrawals: Table<{ key: string; change: Withdrawal; sharedAs: string }, string>
  queue: Table<QueuedTask, string>
  drafts: Table<Draft, string>
  device: Table<Device, string>
  team: Table<Team, string>
}

database.version(1).stores({
  labels: "key, judgment.revision, judgment.rationale, [delivery+judgment.revision]",
  outbox: "++order, key",
  withdrawals: "key",
  queue: "key, position",
  drafts: "key",
  device: "name",
  team: "name",
})

export function together<T>(work: () => Promise<T>): Promise<T> {
  return database.transaction("rw", database.tables, work)
}

export const currentTeam = (): Promise<Team | undefined> => database.team.get("team")

/** Those with a revision from `from` up to, but not including, `to`. */
export function labelsWith(delivery: Delivery, from = 0, to = Infinity): Collection<Label, string> {
  return database.labels.where("[delivery+judgment.revision]").between([delivery, from], [delivery, to])
}

export async function thisDevice(): Promise<Device> {
  const annotator = { id: crypto.randomUUID(), alias: "anonymous" }
  return (await database.device.get("device")) ?? { name: "device", annotator, lastRevision: 0 }
}

/** By the clock, so that a later device wins; but always rising, since clocks get set back. */
export async function stamp(): Promise<{ id: string; revision: number }> {
  const device = await thisDevice()
  const revision = Math.max(Date.now(), device.lastRevision + 1)
  await database.device.put({ ...device, lastRevision: revision })
  return { id: crypto.randomUUID(), revision }
}
