import type { Language } from "../../src/core/text/languages"
import type { TrainerRow } from "./trainer-rows"

/** A language's posts, or sentences of English speeches. */
export type Domain = Language | "speech"

export interface RefiningRow extends TrainerRow {
  /** A language model's view of its check-worthiness, as a probability. */
  grade: number | null
  harm: number | null
  /** Null where the teachers are not asked. */
  domain: Domain | null
  /** Whether its embedding is held to the starting encoder's, which costs a pass of that encoder. */
  keeps_meaning: boolean
}

export function refiningRow(text: string, fields: Partial<RefiningRow> = {}): RefiningRow {
  const unknown = { target: null, grade: null, claim: null, harm: null, domain: null }
  return { text, ...unknown, offset: 0, keeps_meaning: false, ...fields }
}
