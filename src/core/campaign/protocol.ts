import * as z from "zod/mini"

import { Refusal } from "../errors"
import { claimSchema, seenPostSchema, text } from "../judgments/judgment"

export const MOST_CHANGES_PER_REQUEST = 200
export const LARGEST_REQUEST_BYTES = 4_000_000
export const LONGEST_ALIAS = 40
export const LONGEST_GUIDELINES = 50_000

const secret = z.string().check(z.regex(/^[\w-]{20,100}$/))
export const aliasSchema = z
  .string()
  .check(
    z.trim(),
    z.regex(new RegExp(`^\\P{Cc}{1,${LONGEST_ALIAS}}$`, "u"), `must be 1 to ${LONGEST_ALIAS} characters`),
  )
export const annotatorSchema = z.object({ id: z.uuid(), alias: aliasSchema })

/** What the researcher tells volunteers. */
export const briefingSchema = z.object({
  name: text(200),
  /** Legal basis, retention and whom to contact: shown before consent. */
  terms: text(LONGEST_GUIDELINES),
  guidelines: z.nullable(z.object({ version: z.int(), text: text(LONGEST_GUIDELINES) })),
})

/** An item to judge. A gold item looks like any other; only a practice item comes with its answer. */
export const taskSchema = z.object({
  post: seenPostSchema,
  claim: z.nullable(claimSchema),
  practice: z.optional(
    z.object({ relevant: z.nullable(z.boolean()), checkWorthy: z.boolean(), explanation: z.string() }),
  ),
})

export const invitationRequest = z.object({ code: secret })
/** The client makes its own token, so that it can repeat a join whose reply was lost. */
export const joinRequest = z.object({ code: secret, token: secret, alias: aliasSchema })
export const joinReply = z.object({ annotator: annotatorSchema, briefing: briefingSchema })

/** Each change is checked by itself, so that one bad row cannot hold up those behind it. */
export const changesRequest = z.object({
  changes: z.array(z.looseObject({ id: text(100) })).check(z.maxLength(MOST_CHANGES_PER_REQUEST)),
})
export const receiptSchema = z.object({
  received: z.array(z.string()),
  refused: z.array(z.object({ id: z.string(), reason: z.string() })),
})

export const queueRequest = z.object({ lease: z.boolean(), erasuresAfter: z.int() })
export const queueReply = z.object({
  briefing: briefingSchema,
  /** All that the annotator holds, not only what is new. */
  tasks: z.array(taskSchema),
  erasures: z.object({ digests: z.array(z.string()), cursor: z.int() }),
})

export type Annotator = z.infer<typeof annotatorSchema>
export type Briefing = z.infer<typeof briefingSchema>
export type Task = z.infer<typeof taskSchema>
export type Receipt = z.infer<typeof receiptSchema>
export type QueueReply = z.infer<typeof queueReply>

/** The first thing wrong with a value, in one line. */
export function faultIn({ issues: [issue] }: z.core.$ZodError, name = "it"): string {
  const where = issue?.path.join(".") || name
  if (issue?.code === "too_big") return `${where} is past its limit of ${issue.maximum}`
  const what =
    issue?.code === "custom" || issue?.message.startsWith("Invalid") === false ? issue.message : "is not valid"
  return `${where} ${what}`
}

export function checked<T>(schema: z.ZodMiniType<T>, value: unknown, name?: string): T {
  const { data, error } = z.safeParse(schema, value)
  if (error) throw new Refusal(faultIn(error, name))
  return data
}
