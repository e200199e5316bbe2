import QuickLRU from "quick-lru"

import type { Assessment, TextToScore } from "../core/model/assessment"
import { ask } from "../messaging/messages"
import { cacheKey, SCORING_PORT, type HostMessage, type TabMessage } from "./protocol"

export interface Ticket {
  setVisible(visible: boolean): void
  drop(): void
}

interface Pending {
  input: TextToScore
  visible: boolean
  onResult(assessment: Assessment): void
}

const CACHED_RESULTS = 1000
const FIRST_PAUSE_MS = 100
const LONGEST_PAUSE_MS = 10_000

/** A page's line to the model. If the host goes away, it has it reopened and asks again. */
export class ScoringClient {
  private readonly pending = new Map<number, Pending>()
  private readonly cache = new QuickLRU<string, Assessment>({ maxSize: CACHED_RESULTS })
  private port: chrome.runtime.Port | null = null
  private connecting = false
  private pause = FIRST_PAUSE_MS
  private lastId = 0

  /** A text that this page has seen is answered before this returns, so a returning row never flickers. */
  request(input: TextToScore, visible: boolean, onResult: Pending["onResult"]): Ticket {
    const id = ++this.lastId
    const request = { input, visible, onResult }
    const cached = this.cache.get(cacheKey(input))
    if (cached) {
      onResult(cached)
    } else {
      this.pending.set(id, request)
      this.send({ type: "score", id, input, visible })
    }
    return {
      setVisible: (visible) => {
        if (!this.pending.has(id) || request.visible === visible) return
        request.visible = visible
        this.send({ type: "score", id, input, visible })
      },
      drop: () => {
        if (this.pending.delete(id)) this.send({ type: "drop", id })
      },
    }
  }

  emptyCache(): void {
    this.cache.clear()
  }

  private send(message: TabMessage): void {
    try {
      if (this.port) return this.port.postMessage(message)
    } catch {
      // The port closed while the page was frozen in the back/forward cache.
      this.port = null
    }
    void this.connect()
  }

  private async connect(): Promise<void> {
    // There is no id once the extension has been updated or removed under this page.
    if (this.connecting || this.port || this.pending.size === 0 || !chrome.runtime.id) return
    this.connecting = true
    await ask("openHost")
    this.connecting = false
    if (!chrome.runtime.id) return

    this.port = chrome.runtime.connect({ name: SCORING_PORT })
    this.port.onMessage.addListener((message: HostMessage) => this.receive(message))
    this.port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError
      this.port = null
      setTimeout(() => void this.connect(), this.pause)
      this.pause = Math.min(2 * this.pause, LONGEST_PAUSE_MS)
    })
    for (const [id, { input, visible }] of this.pending) this.send({ type: "score", id, input, visible })
  }

  private receive({ id, assessment }: HostMessage): void {
    this.pause = FIRST_PAUSE_MS
    const request = this.pending.get(id)
    if (!request) return
    this.pending.delete(id)
    if (assessment.score !== null || assessment.reason !== "model-fault")
      this.cache.set(cacheKey(request.input), assessment)
    request.onResult(assessment)
  }
}
