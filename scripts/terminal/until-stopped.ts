import { setMaxListeners } from "node:events"

/** Runs work that Ctrl+C, or the work itself, can stop in good order. False if it was stopped. */
export async function untilStopped(work: (stop: AbortController) => Promise<void>): Promise<boolean> {
  const stop = new AbortController()
  setMaxListeners(0, stop.signal)
  const interrupt = (): void => stop.abort()
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt)
  try {
    await work(stop)
    return !stop.signal.aborted
  } catch (error) {
    if (stop.signal.aborted) return false
    throw error
  } finally {
    stop.abort()
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt)
  }
}
