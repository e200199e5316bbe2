import { setTimeout as sleep } from "node:timers/promises"

import { tell } from "../terminal/tell"

/** X's documented waits, in milliseconds before the nth new try. They are gentle enough for any other service. */
const WAITS = {
  network: (nth: number) => Math.min(250 * (nth - 1), 16_000),
  server: (nth: number) => Math.min(5000 * 2 ** (nth - 1), 320_000),
  limit: (nth: number) => Math.min(60_000 * 2 ** (nth - 1), 960_000),
}
/** A connection that held this long was sound, so the waits start afresh. */
const SOUND_MS = 60_000
const LONGEST_WAIT_MS = 3_600_000

/** A fault that may pass if we wait. Any other error ends the work. */
export class PassingFault extends Error {
  constructor(
    message: string,
    readonly kind: keyof typeof WAITS,
    /** How long the server asked us to wait. */
    readonly waitMs?: number,
  ) {
    super(message)
  }
}

export const pause = (ms: number, signal: AbortSignal): Promise<void> => sleep(Math.max(0, ms), undefined, { signal })

export async function retrying<T>(signal: AbortSignal, task: () => Promise<T>, tries = Infinity): Promise<T> {
  let counts = { network: 0, server: 0, limit: 0 }
  for (let tried = 1; ; tried++) {
    const started = Date.now()
    try {
      return await task()
    } catch (fault) {
      signal.throwIfAborted()
      if (!(fault instanceof PassingFault) || tried >= tries) throw fault
      if (Date.now() - started > SOUND_MS) counts = { network: 0, server: 0, limit: 0 }
      const usual = WAITS[fault.kind](++counts[fault.kind])
      const wait = fault.waitMs ?? usual
      if (wait > LONGEST_WAIT_MS && tries < Infinity) throw fault
      tell(`${fault.message}; trying again ${wait ? `in ${Math.round(wait / 10) / 100} s` : "now"}`)
      await pause(Math.min(wait, LONGEST_WAIT_MS), signal)
    }
  }
}
