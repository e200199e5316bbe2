import QuickLRU from "quick-lru"

import type { Assessment, TextToScore } from "../core/model/assessment"
import { keywordsOf } from "../core/model/keywords"
import { answer } from "../messaging/messages"
import { ModelWorker } from "./model-worker"
import {
  cacheKey,
  EMBEDDING_CHANNEL,
  SCORING_PORT,
  type HostMessage,
  type SharedReading,
  type TabMessage,
} from "./protocol"
import { ScoringQueue, type ScoringRequest } from "./scoring-queue"

const EXPLAINED_TEXTS = 200

function serveTab(port: chrome.runtime.Port, queue: ScoringQueue): void {
  const requests = new Map<number, ScoringRequest>()

  port.onMessage.addListener((message: TabMessage) => {
    const { id } = message
    const known = requests.get(id)
    if (message.type === "drop") {
      if (known) queue.drop(known)
      requests.delete(id)
    } else if (known) {
      known.visible = message.visible
    } else {
      const request: ScoringRequest = {
        input: message.input,
        visible: message.visible,
        answer(assessment) {
          requests.delete(id)
          port.postMessage({ id, assessment } satisfies HostMessage)
        },
      }
      requests.set(id, request)
      queue.add(request)
    }
  })
  port.onDisconnect.addListener(() => {
    // A tab that enters the back/forward cache closes its port with an error, which must be read.
    void chrome.runtime.lastError
    requests.forEach((request) => queue.drop(request))
  })
}

/** The desk shares the one model, since a copy of its own would take as much memory again. */
function serveDesk(model: ModelWorker, queue: ScoringQueue): void {
  const desk = new BroadcastChannel(EMBEDDING_CHANNEL)
  desk.onmessage = ({ data: text }: MessageEvent<string>) =>
    queue.whenFree(async () => {
      const embedding = (await model.embed(text)) ?? (await model.embed(text))
      desk.postMessage({ text, embedding } satisfies SharedReading)
    })
}

/** One pass at a time, so that an explanation holds up no badge. */
function serveKeywords(model: ModelWorker, queue: ScoringQueue): void {
  const known = new QuickLRU<string, Promise<string[]>>({ maxSize: EXPLAINED_TEXTS })
  const assess = (input: TextToScore): Promise<Assessment | null> =>
    new Promise((resolve) => queue.whenFree(() => model.assess(input).then(resolve)))
  answer("keywords", (input) => {
    const keywords = known.get(cacheKey(input)) ?? keywordsOf(input, assess)
    known.set(cacheKey(input), keywords)
    return keywords
  })
}

/** Tabs connect straight to the host, so scoring goes on while the service worker sleeps or is killed. */
export function startHost(): void {
  const model = new ModelWorker()
  const queue = new ScoringQueue((input) => model.assess(input))
  chrome.runtime.onConnect.addListener((port) => {
    if (port.name === SCORING_PORT) serveTab(port, queue)
  })
  serveDesk(model, queue)
  serveKeywords(model, queue)
  answer("modelState", () => ({ ...model.state, packFault: model.packFault }))
}
