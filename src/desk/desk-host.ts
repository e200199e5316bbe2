import { dueSubscriptions, refresh } from "../archive/import-archive"
import { onArchivesChanged } from "../archive/store"
import type { SimilarClaim } from "../badge/details"
import { answer, ask } from "../messaging/messages"
import type { DeskCall, DeskReply, DeskWorkerMessage, JobName } from "./protocol"
import type { Sighting } from "./sighting"
import { announceUnsaved } from "./store"

const MATCHES_ON_A_BADGE = 2
const MATCHES_SOUGHT = 10
const SHOWN_CHARACTERS = 400

/** The desk's one worker: started on demand, replaced after a fault, released when idle. */
class DeskWorker {
  private readonly waiting = new Map<number, (reply: DeskReply) => void>()
  private worker: Worker | null = null
  private lastId = 0

  call<Name extends JobName>(call: DeskCall<Name>): Promise<DeskReply<Name>> {
    const id = ++this.lastId
    this.worker ??= this.start()
    this.worker.postMessage({ id, ...call })
    return new Promise((resolve) => this.waiting.set(id, resolve as (reply: DeskReply) => void))
  }

  private start(): Worker {
    const worker = new Worker(chrome.runtime.getURL("inference/desk-worker.js"), { type: "module" })
    worker.onerror = ({ message }) => this.stop(message || "the desk's worker did not start")
    worker.onmessage = ({ data }: MessageEvent<DeskWorkerMessage>) => {
      if (data !== "idle") {
        this.waiting.get(data.id)?.(data.reply)
        this.waiting.delete(data.id)
      } else if (this.waiting.size === 0) this.stop("")
    }
    return worker
  }

  private stop(fault: string): void {
    this.worker?.terminate()
    this.worker = null
    this.waiting.forEach((reply) => reply({ fault }))
    this.waiting.clear()
  }
}

export function startDeskHost(): void {
  const worker = new DeskWorker()

  async function see({ post, keep }: Sighting, { tab }: chrome.runtime.MessageSender): Promise<SimilarClaim[]> {
    const matching = worker.call({ name: "match", data: { text: post.text, top: MATCHES_SOUGHT } })
    if (tab?.incognito === false && keep) {
      // The tab takes a reply to mean that it need not send the post again.
      const recorded = await worker.call({ name: "record", data: post })
      if ("fault" in recorded) announceUnsaved(recorded.fault)
    }
    const reply = await matching
    // Only what has a link is published. The user's other lists never reach X's page.
    const published = ("value" in reply ? reply.value : []).flatMap(
      ({ claim: { text, url, publisher, verdict, date }, differs }) =>
        url ? { text: text.slice(0, SHOWN_CHARACTERS), url, publisher, verdict, date, differs } : [],
    )
    return published.slice(0, MATCHES_ON_A_BADGE)
  }

  onArchivesChanged(() => void ask("archivesChanged"))
  answer("postFlagged", see)
  answer("desk", (call) => worker.call(call))
  answer("refreshArchives", async () => {
    for (const archive of await dueSubscriptions()) await refresh(archive)
  })
}
