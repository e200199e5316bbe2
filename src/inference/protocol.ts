import type { Assessment, TextToScore } from "../core/model/assessment"

export const SCORING_PORT = "scoring"

/** The scoring worker tells the desk's worker of each text, which spares that one a second pass over it. */
export const READINGS_CHANNEL = "readings"

export interface SharedReading {
  text: string
  /** Only the shipped pack's. */
  embedding: Float32Array | null
}

/** The desk's worker sends the host a text on this, and gets a SharedReading, whose embedding is null on a fault. */
export const EMBEDDING_CHANNEL = "embedding"

export type ModelState = { phase: "asleep" | "loading" | "ready" } | { phase: "failed"; cause: string }

export type ModelReport = ModelState & { packFault?: string }

/** From a tab to the host. Sending a request again changes its priority. */
export type TabMessage =
  { type: "score"; id: number; input: TextToScore; visible: boolean } | { type: "drop"; id: number }

/** From the host to a tab. */
export interface HostMessage {
  id: number
  assessment: Assessment
}

/** From the host to the worker, one at a time. */
export type WorkerJob = TextToScore & { embed?: true }

/** From the worker to the host. */
export type WorkerMessage =
  | { type: "ready"; packFault?: string }
  | { type: "assessed"; assessment: Assessment }
  | { type: "embedded"; embedding: Float32Array }
  | { type: "failed"; cause: string }

/** Results are cached by this alone: choosing another pack empties the caches. */
export function cacheKey({ text, lang }: TextToScore): string {
  return `${lang ?? ""}\n${text}`
}
