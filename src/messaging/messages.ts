import type { SimilarClaim } from "../badge/details"
import type { TextToScore } from "../core/model/assessment"
import type { DeskCall, DeskReply } from "../desk/protocol"
import type { Sighting } from "../desk/sighting"
import type { ModelReport } from "../inference/protocol"
import type { PointedPost } from "../timeline/pointed-post"

export interface TabStatus {
  read: number
  flagged: number
  /** Posts are on the page, but none was understood. */
  pageChanged: boolean
}

/** Every one-off message, with what it carries and returns. Scoring has its own port. */
interface Messages {
  /** Any page to the service worker, which replies with the cause if it fails. */
  openHost: { data: undefined; reply: string | void }
  /** An extension page to the service worker. Tabs reopen the host when they need it. */
  closeHost: { data: undefined; reply: void }
  /** A tab on X to the service worker, which opens the form on the post. */
  labelPost: { data: PointedPost; reply: void }
  /** The service worker to a tab on X, when the shortcut is pressed. */
  pointedPost: { data: undefined; reply: PointedPost | null }
  /** An extension page to the service worker. Only the queue's page leases work; only the user overrides a back-off. */
  sync: { data: { lease?: boolean; now?: boolean }; reply: void }
  /** A tab on X to the service worker. */
  pageChanged: { data: boolean; reply: void }
  /** An extension page to the host. */
  modelState: { data: undefined; reply: ModelReport }
  /** Any page to the host: the words that raised this text's score. */
  keywords: { data: TextToScore; reply: string[] }
  /** A tab on X to the host, which adds the post to the desk and replies with what its badge may show. */
  postFlagged: { data: Sighting; reply: SimilarClaim[] }
  /** An extension page to the host, for the desk's worker. */
  desk: { data: DeskCall; reply: DeskReply }
  /** The service worker to the host, which can start the worker that reads an archive. */
  refreshArchives: { data: undefined; reply: void }
  /** The host to the service worker, and that to each tab on X, whose badges ask for their matches again. */
  archivesChanged: { data: undefined; reply: void }
  /** The popup to a tab on X. */
  tabStatus: { data: undefined; reply: TabStatus }
}

type Name = keyof Messages
type Reply<N extends Name> = Messages[N]["reply"]
interface Envelope<N extends Name> {
  name: N
  data: Messages[N]["data"]
}

/** Undefined when nobody answers: the receiver may be closed, or the extension updated under the page. */
export async function ask<N extends Name>(
  name: N,
  { data, tabId }: { data?: Messages[N]["data"]; tabId?: number } = {},
): Promise<Reply<N> | undefined> {
  const envelope = { name, data }
  try {
    return await (tabId === undefined
      ? chrome.runtime.sendMessage<unknown, Reply<N>>(envelope)
      : chrome.tabs.sendMessage<unknown, Reply<N>>(tabId, envelope))
  } catch {
    return undefined
  }
}

/** Opens the host if it is closed. */
export async function askHost<N extends Name>(name: N, data: Messages[N]["data"]): Promise<Reply<N> | undefined> {
  return (await ask(name, { data })) ?? ask("openHost").then(() => ask(name, { data }))
}

export function answer<N extends Name>(
  name: N,
  handle: (data: Messages[N]["data"], sender: chrome.runtime.MessageSender) => Reply<N> | Promise<Reply<N>>,
): void {
  chrome.runtime.onMessage.addListener((envelope: Envelope<N>, sender, reply) => {
    if (envelope.name !== name) return false
    Promise.resolve(handle(envelope.data, sender)).then(reply, (error: unknown) => {
      console.error(error)
      reply()
    })
    return true
  })
}
