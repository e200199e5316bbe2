import type { Assessment, TextToScore } from "../core/model/assessment"
import type { ModelState, WorkerMessage } from "./protocol"

const IDLE_MS = 5 * 60_000
// A worker that is killed or stuck says nothing, so silence counts as death.
const LOADING_LIMIT_MS = 60_000
const SCORING_LIMIT_MS = 5_000
const EXTRA_MS_PER_CHARACTER = 1

/** The one inference worker: started on demand, replaced after a fault, released when idle. */
export class ModelWorker {
  state: ModelState = { phase: "asleep" }
  private worker: Worker | null = null
  private idleTimer?: ReturnType<typeof setTimeout>

  /** Takes one text at a time. Rejects if the worker dies; the next call starts another. */
  async assess(input: TextToScore): Promise<Assessment> {
    clearTimeout(this.idleTimer)
    const worker = this.worker ?? (await this.start())
    worker.postMessage(input)
    const reply = await this.nextReply(worker, SCORING_LIMIT_MS + input.text.length * EXTRA_MS_PER_CHARACTER)
    if (reply.type !== "assessed") throw new Error(`the worker answered a text with "${reply.type}"`)
    this.idleTimer = setTimeout(() => this.stop(worker, { phase: "asleep" }), IDLE_MS)
    return reply.assessment
  }

  private async start(): Promise<Worker> {
    if (this.state.phase !== "failed") this.state = { phase: "loading" }
    const worker = new Worker(chrome.runtime.getURL("inference/worker.js"), { type: "module" })
    await this.nextReply(worker, LOADING_LIMIT_MS)
    this.state = { phase: "ready" }
    return (this.worker = worker)
  }

  private stop(worker: Worker, state: ModelState): void {
    worker.terminate()
    this.worker = null
    this.state = state
  }

  private async nextReply(worker: Worker, limitMs: number): Promise<WorkerMessage> {
    let timer: ReturnType<typeof setTimeout> | undefined
    const reply = await new Promise<WorkerMessage>((resolve) => {
      timer = setTimeout(resolve, limitMs, { type: "failed", cause: "the model stopped answering" })
      worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => resolve(data)
      worker.onerror = (event) =>
        resolve({ type: "failed", cause: event.message || "the model's worker did not start" })
    })
    clearTimeout(timer)
    if (reply.type !== "failed") return reply
    this.stop(worker, { phase: "failed", cause: reply.cause })
    throw new Error(reply.cause)
  }
}
