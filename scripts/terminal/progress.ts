import { clearLine, cursorTo } from "node:readline"

const QUIET_START_MS = 2000
const QUIET_ROWS = 100

/** Counts work on standard error once it has lasted long enough to wonder about. */
export class Progress {
  private readonly started = performance.now()
  private nextReport = this.started + QUIET_START_MS
  private done = 0
  private onScreen = false

  constructor(private readonly verb: string) {}

  tick(): void {
    this.done++
    const now = performance.now()
    if (now < this.nextReport || this.done < QUIET_ROWS) return
    this.nextReport = now + (process.stderr.isTTY ? 200 : 10_000)
    const rate = Math.round((this.done * 1000) / (now - this.started))
    this.clear()
    process.stderr.write(
      `${this.verb} ${this.done.toLocaleString("en")} rows, ${rate} a second${process.stderr.isTTY ? "" : "\n"}`,
    )
    this.onScreen = process.stderr.isTTY
  }

  /** Takes the count off the terminal, for other output to have its line. */
  clear(): void {
    if (!this.onScreen) return
    cursorTo(process.stderr, 0)
    clearLine(process.stderr, 0)
    this.onScreen = false
  }
}
