import { logit } from "../metrics/probability"
import type { Language } from "../text/languages"

export interface TextToScore {
  text: string
  /** The language that the source declares, if any. */
  lang?: string | null
}

export interface Scored {
  lang: Language
  /** The calibrated probability that the text is worth checking. */
  score: number
  /** The pack's threshold for this language, at balanced sensitivity. */
  threshold: number
  /** The logistic regression's score, which orders a list below its top ten. */
  rankScore: number
  /** The probability that the text makes a verifiable claim. Absent where the pack has no such signal. */
  claim?: number
  /** The probability that the text could harm someone. Absent where the pack has no such signal. */
  harm?: number
  /** The text was longer than the model reads. */
  partial: boolean
}

export type AbstentionReason = "no-words" | "too-short" | "too-long" | "unsupported-language" | "model-fault"

export interface Abstained {
  lang: string | null
  score: null
  reason: AbstentionReason
}

export type Assessment = Scored | Abstained

/** All that one pass of the model says of a text. Where it abstains there are no vectors. */
export interface Reading {
  assessment: Assessment
  /** A unit vector: the dot product of two is their likeness in meaning. Only those of one pack compare. */
  embedding: Float32Array | null
  /** The mean of the words' input embeddings. */
  wordVector: Float32Array | null
}

export const SENSITIVITIES = ["low", "balanced", "high"] as const
export type Sensitivity = (typeof SENSITIVITIES)[number]

/** How a sensitivity multiplies the odds that a post needs for a badge. */
const THRESHOLD_ODDS: Record<Sensitivity, number> = { low: 2, balanced: 1, high: 1 / 2 }

function lead({ score, threshold }: Scored, sensitivity: Sensitivity): number {
  return logit(score) - (logit(threshold) + Math.log(THRESHOLD_ODDS[sensitivity]))
}

export function isFlagged(assessment: Assessment, sensitivity: Sensitivity): boolean {
  return assessment.score !== null && lead(assessment, sensitivity) >= 0
}

/** How far a score lies, in log odds, from gaining or losing its badge. */
export function distanceToThreshold(scored: Scored, sensitivity: Sensitivity): number {
  return Math.abs(lead(scored, sensitivity))
}
