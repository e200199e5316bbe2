import type { Explained } from "../core/desk/keywords"
import type { TextToScore } from "../core/model/assessment"

export const SCORING_PORT = "scoring"

/** The scoring worker tells the desk's worker of each text, which spares that one a second pass over it. */
export const READINGS_CHANNEL = "readings"

export interface SharedReading {
  text: string
  /** Only the shipped pack's. */
  embedding: Float32Array | null
}

export type ModelState = { phase: "asleep" | "loading" | "ready" } | { phase: "failed"; cause: string }

/** From a tab to the host. Sending a request again changes its priority. */
export type TabMessage =
  { type: "score"; id: number; input: TextToScore; visible: boolean } | { type: "drop"; id: number }

/** From the host to a tab. */
export interface HostMessage {
  id: number
  assessment: Explained
}

/** From the worker to the host, which sends it one TextToScore at a time. */
export type WorkerMessage =
  { type: "ready" } | { type: "assessed"; assessment: Explained } | { type: "failed"; cause: string }

/** Results are cached by this alone: choosing another pack empties the caches. */
export function cacheKey({ text, lang }: TextToScore): string {
  return `${lang ?? ""}\n${text}`
}
