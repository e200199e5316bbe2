import type { Assessment, TextToScore } from "../core/model/assessment"

export const SCORING_PORT = "scoring"

export type ModelState = { phase: "asleep" | "loading" | "ready" } | { phase: "failed"; cause: string }

/** From a tab to the host. Sending a request again changes its priority. */
export type TabMessage =
  { type: "score"; id: number; input: TextToScore; visible: boolean } | { type: "drop"; id: number }

/** From the host to a tab. */
export interface HostMessage {
  id: number
  assessment: Assessment
}

/** From the worker to the host, which sends it one TextToScore at a time. */
export type WorkerMessage =
  { type: "ready" } | { type: "assessed"; assessment: Assessment } | { type: "failed"; cause: string }

/** Results are cached by this alone: choosing another pack empties the caches. */
export function cacheKey({ text, lang }: TextToScore): string {
  return `${lang ?? ""}\n${text}`
}
