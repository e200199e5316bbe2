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

export const SENSITIVITIES = ["low", "balanced", "high"] as const
export type Sensitivity = (typeof SENSITIVITIES)[number]

/** How a sensitivity multiplies the odds that a post needs for a badge. */
const THRESHOLD_ODDS: Record<Sensitivity, number> = { low: 2, balanced: 1, high: 1 / 2 }

export function isFlagged(assessment: Assessment, sensitivity: Sensitivity): boolean {
  if (assessment.score === null) return false
  return logit(assessment.score) >= logit(assessment.threshold) + Math.log(THRESHOLD_ODDS[sensitivity])
}
