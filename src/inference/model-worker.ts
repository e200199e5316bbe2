import type { Assessment, TextToScore } from "../core/model/assessment"
import type { ModelState, WorkerJob, WorkerMessage } from "./protocol"

const IDLE_MS = 5 * 60_000
// A worker that is killed or stuck says nothing, so silence counts as death.
const LOADING_LIMIT_MS = 60_000
const SCORING_LIMIT_MS = 5_000
const EXTRA_MS_PER_CHARACTER = 1
const FIRST_PAUSE_MS = 500
const LONGEST_PAUSE_MS = 30_000

/** The one inference worker: started on demand, replaced after a fault, released when idle. */
export class ModelWorker {
  state: ModelState = { phase: "asleep" }
  /** Why one of the user's packs was set aside when the worker last started. */
  packFault?: string
  private worker: Worker | null = null
  private pauseMs = 0
  private idleTimer?: ReturnType<typeof setTimeout>

  /** Given a stored pack's folder, the worker runs that pack alone. */
  constructor(private readonly trialFolder?: string) {}

  /** It and `embed` take one text at a time. They give null if the worker dies; the next call starts another. */
  async assess(input: TextToScore): Promise<Assessment | null> {
    const reply = await this.run(input)
    return reply?.type === "assessed" ? reply.assessment : null
  }

  async embed(text: string): Promise<Float32Array | null> {
    const reply = await this.run({ text, embed: true })
    return reply?.type === "embedded" ? reply.embedding : null
  }

  release(): void {
    clearTimeout(this.idleTimer)
    if (this.worker) this.stop(this.worker, { phase: "asleep" })
  }

  private async run(job: WorkerJob): Promise<WorkerMessage | null> {
    clearTimeout(this.idleTimer)
    const worker = this.worker ?? (await this.start())
    if (!worker) return null
    worker.postMessage(job)
    const reply = await this.nextReply(worker, SCORING_LIMIT_MS + job.text.length * EXTRA_MS_PER_CHARACTER)
    if (reply.type === "failed") return null
    this.state = { phase: "ready" }
    this.idleTimer = setTimeout(() => this.release(), IDLE_MS)
    return reply
  }

  private async start(): Promise<Worker | null> {
    if (this.state.phase !== "failed") this.state = { phase: "loading" }
    // A model that cannot load is tried ever more rarely, so that it does not eat a core.
    await new Promise((resolve) => setTimeout(resolve, this.pauseMs))
    const worker = new Worker(
      chrome.runtime.getURL(`inference/worker.js${this.trialFolder ? `?trial=${this.trialFolder}` : ""}`),
      { type: "module" },
    )
    const reply = await this.nextReply(worker, LOADING_LIMIT_MS)
    if (reply.type !== "ready") {
      this.pauseMs = Math.min(2 * this.pauseMs || FIRST_PAUSE_MS, LONGEST_PAUSE_MS)
      return null
    }
    this.pauseMs = 0
    this.packFault = reply.packFault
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
    if (reply.type === "failed") this.stop(worker, { phase: "failed", cause: reply.cause })
    return reply
  }
}
