import * as z from "zod/mini"

import { didIn } from "../posts/addresses"
import { foldedWords } from "../text/near-duplicates"

export const LONGEST_TEXT = 30_000
export const LONGEST_RATIONALE = 2000
export const SKIP_REASONS = ["unclear", "deleted", "distressing"] as const
export type SkipReason = (typeof SKIP_REASONS)[number]

export const text = (longest: number): z.ZodMiniString<string> => z.string().check(z.maxLength(longest))
export const identifier = z.string().check(z.regex(/^\P{Cc}{1,1000}$/u, "is empty, too long or has control characters"))

/** The post as the annotator saw it. Nothing here says who saw it. */
export const seenPostSchema = z.object({
  id: identifier,
  text: text(LONGEST_TEXT),
  lang: z.nullable(text(35)),
  handle: z.nullable(text(300)),
  translated: z.boolean(),
  truncated: z.boolean(),
  visibility: z.enum(["public", "unknown", "protected"]),
})

export const claimSchema = z.object({ id: identifier, text: text(LONGEST_TEXT), publisher: z.optional(text(300)) })

const changeFields = {
  id: z.uuid(),
  /** Rises with each change on a device. Of one annotator's changes to an item, the highest holds, in any order of arrival. */
  revision: z.int().check(z.positive()),
}

const judgmentSchema = z
  .object({
    type: z.literal("judgment"),
    ...changeFields,
    post: seenPostSchema,
    claim: z.nullable(claimSchema),
    relevant: z.nullable(z.boolean()),
    checkWorthy: z.nullable(z.boolean()),
    rationale: text(LONGEST_RATIONALE),
    skipped: z.nullable(z.enum(SKIP_REASONS)),
    guidelineVersion: z.nullable(z.int()),
    scoreVisible: z.boolean(),
    seconds: z.number().check(z.nonnegative()),
    createdAt: z.iso.datetime(),
  })
  .check(
    z.refine(
      ({ skipped, checkWorthy }) => (skipped === null) !== (checkWorthy === null),
      "must be answered or skipped",
    ),
    z.refine(
      ({ claim, skipped, relevant }) => (claim !== null && skipped === null) === (relevant !== null),
      "must give relevance exactly when a claim is judged",
    ),
  )

/** Takes back an annotator's earlier judgments of an item. After an undo, the item is still theirs to judge. */
const withdrawalSchema = z.object({
  type: z.literal("withdrawal"),
  ...changeFields,
  item: text(2001),
  undo: z.boolean(),
})

export const changeSchema = z.discriminatedUnion("type", [judgmentSchema, withdrawalSchema])

export type SeenPost = z.infer<typeof seenPostSchema>
export type JudgedClaim = z.infer<typeof claimSchema>
export type Judgment = z.infer<typeof judgmentSchema>
export type Withdrawal = z.infer<typeof withdrawalSchema>
export type Change = Judgment | Withdrawal

/** What is judged: a post, with or without a claim beside it. */
export interface Subject {
  post: SeenPost
  claim: JudgedClaim | null
}

export function itemKey({ post, claim }: Subject): string {
  return `${post.id}\t${claim?.id ?? ""}`
}

export function itemOf(change: Change): string {
  return change.type === "judgment" ? itemKey(change) : change.item
}

/** Erasure is remembered as the SHA-256 of one of these, so that neither server nor client keeps the name itself. */
export const erasureKey = (kind: "post" | "author" | "annotator", name: string): string =>
  `${kind}:${kind === "author" ? name.replace(/^@/, "").toLowerCase() : name}`

export function erasureKeysOf({ id, handle }: Pick<SeenPost, "id" | "handle">): string[] {
  return [erasureKey("post", id), ...[handle, didIn(id)].flatMap((name) => (name ? erasureKey("author", name) : []))]
}

/** Rationales that differ only in case, accents, spacing or punctuation are one text. */
export function rationaleKey(rationale: string): string {
  return foldedWords(rationale).join(" ") || rationale.trim()
}
