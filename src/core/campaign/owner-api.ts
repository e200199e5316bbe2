import * as z from "zod/mini"

import type { Agreement } from "../agreement/analysis"
import { identifier, LONGEST_RATIONALE, text, type Subject } from "../judgments/judgment"
import { LONGEST_GUIDELINES } from "./protocol"

export const MOST_ANNOTATORS_PER_ITEM = 50
export const MOST_INVITATIONS_AT_ONCE = 500
export const ITEM_KINDS = ["item", "gold", "practice"] as const
export type ItemKind = (typeof ITEM_KINDS)[number]

export const groupSchema = z.optional(text(100).check(z.trim()))

export const settingsSchema = z.object({
  name: text(200).check(z.trim(), z.minLength(1, "must not be empty")),
  annotatorsPerItem: z.int().check(z.minimum(1, "must be at least 1"), z.maximum(MOST_ANNOTATORS_PER_ITEM)),
  leaseHours: z.number().check(z.positive("must be above 0"), z.maximum(24 * 365)),
  terms: text(LONGEST_GUIDELINES).check(z.trim()),
  guidelines: text(LONGEST_GUIDELINES).check(z.trim()),
})
export const itemsQuery = z.object({ name: text(500), kind: z.enum(ITEM_KINDS), group: groupSchema })
export const inviteRequest = z.object({
  count: z.int().check(z.minimum(1), z.maximum(MOST_INVITATIONS_AT_ONCE)),
  group: groupSchema,
})
export const erasureRequest = z.object({ kind: z.enum(["post", "author", "annotator"]), name: identifier })
export const rulingRequest = z.object({
  item: z.int(),
  checkWorthy: z.nullable(z.boolean()),
  relevant: z.nullable(z.boolean()),
})
/** An empty group takes the rationales out of theirs. */
export const groupingRequest = z.object({
  keys: z.array(text(3 * LONGEST_RATIONALE)),
  group: text(100).check(z.trim()),
})

export type CampaignSettings = z.infer<typeof settingsSchema>
export type Erasure = z.infer<typeof erasureRequest>
export type Ruling = z.infer<typeof rulingRequest>

export interface AnnotatorProgress {
  id: string
  /** Null until the invitation is used. */
  alias: string | null
  group: string | null
  state: "invited" | "joined" | "by file" | "revoked"
  judged: number
  skipped: number
  held: number
  medianSeconds: number | null
  goldRight: number
  goldJudged: number
  lastJudgedAt: number | null
}

export interface Overview {
  settings: CampaignSettings
  guidelineVersion: number | null
  items: Partial<Record<ItemKind | "volunteered", number>>
  /** How many of the campaign's items have each number of votes. */
  coverage: { votes: number; items: number }[]
  /** Judgments made in each hour, by its start in milliseconds. */
  pace: { hour: number; judgments: number }[]
  skips: { reason: string; count: number }[]
  annotators: AnnotatorProgress[]
  agreement: Agreement
  openDisagreements: number
}

export interface Disagreement extends Subject {
  item: number
  ruling: Omit<Ruling, "item">
  votes: { alias: string; relevant: boolean | null; checkWorthy: boolean; rationale: string }[]
}

export interface Rationales {
  groups: { group: string; count: number; texts: number }[]
  /** The most used of the texts that match the search. */
  texts: { key: string; text: string; count: number; group: string | null }[]
  distinctTexts: number
}

export interface AddedItems {
  added: number
  repeated: number
  erased: number
}

export interface Erased {
  items: number
  judgments: number
  /** Posts that could not be compared with an author's name. */
  unchecked?: number
}

export const uncheckedNote = (count: number): string =>
  `Posts that could not be checked: ${count.toLocaleString("en")}. They name no author, or name theirs another way: erase both the handle and the user id or DID.`
