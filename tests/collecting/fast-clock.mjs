// Loaded before the command, so that its documented waits of seconds and minutes pass quickly.
import { syncBuiltinESMExports } from "node:module"
import process from "node:process"
import timers from "node:timers/promises"

const { setTimeout: sleep } = timers
timers.setTimeout = (ms, ...rest) => sleep(ms / 100, ...rest)
syncBuiltinESMExports()

if (process.env.IMPATIENT) {
  const { setTimeout: start } = globalThis
  globalThis.setTimeout = (act, ms, ...rest) => start(act, ms === 30_000 ? 2000 : ms, ...rest)
}
