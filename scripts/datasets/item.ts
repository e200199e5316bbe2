import type { Metadata } from "../../src/core/features/metadata"

/** A post or sentence to rank, with its text as published. */
export interface Item {
  id: string
  text: string
  lang: string | null
  topic: string
  metadata?: Metadata
}

export interface LabelledItem extends Item {
  checkWorthy: boolean
  /** The share of annotators who said yes, where votes are known. */
  votes?: number
  /** Rows of one group, such as the posts on one claim, resemble each other. No split may part them. */
  group: string
  /** An annotator saw a model's score, so the label cannot judge a model. */
  scoreVisible?: boolean
  /** Its file puts it in the test split. */
  forTesting?: boolean
}

export const TOP_GRADE = 3

/** The TrClaim-19 paper's scale: yes votes out of three. */
export function gradeOf({ votes, checkWorthy }: LabelledItem): number {
  return TOP_GRADE * (votes ?? Number(checkWorthy))
}
