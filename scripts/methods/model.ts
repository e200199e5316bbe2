import * as z from "zod"

import { FEATURE_GROUPS } from "./names"

const numbers = z.array(z.number())
const linear = z.object({ weights: numbers, intercept: z.number() })
const vocabulary = z.object({ terms: z.array(z.union([z.string(), z.number()])), rarities: numbers.optional() })
const svm = linear.extend({ gamma: z.number(), supports: z.array(z.object({ features: numbers, positions: numbers })) })

/** What a method has learnt. `pack` is a folder, and `vectors` a file of word vectors. */
export const modelSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["pack", "bert"]), pack: z.string() }),
  z.object({ kind: z.enum(["bow-lr", "ngram-lr"]), vocabulary, steps: z.array(linear) }),
  z.object({ kind: z.literal("bow-svm"), vocabulary, steps: z.array(svm) }),
  z.object({
    kind: z.literal("features"),
    groups: z.array(z.enum(FEATURE_GROUPS)),
    kept: z.int(),
    regression: linear,
    pack: z.string(),
    vectors: z.string().optional(),
  }),
])

export type Model = z.infer<typeof modelSchema>
export type ModelOf<Kind extends Model["kind"]> = Model & { kind: Kind }

export interface Prediction {
  /** Orders a list, highest first. */
  score: number
  /** Where the method estimates one. */
  probability?: number
  flagged?: boolean
}
