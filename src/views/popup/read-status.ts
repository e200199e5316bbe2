import { ask } from "../../messaging/messages"

export type State =
  | "stateRunning"
  | "stateLoading"
  | "stateOff"
  | "stateNoTab"
  | "stateReload"
  | "statePageChanged"
  | "stateFailed"
  | "statePackFailed"

export interface Overview {
  state: State
  /** Why the model, or a pack of the user's, failed. */
  cause?: string
  read: number
  flagged: number
}

/** A frozen background tab cannot answer until it is shown again. */
const ANSWER_LIMIT_MS = 300

/** The state of the model and of the open X tabs, the most pressing first. */
export async function readOverview(): Promise<Overview> {
  const open = await chrome.tabs.query({
    url: chrome.runtime.getManifest().host_permissions as string[],
    discarded: false,
  })
  const silence = new Promise<null>((resolve) => setTimeout(resolve, ANSWER_LIMIT_MS, null))
  const tabs = await Promise.all(
    open.map(async (tab) => ({ tab, status: await Promise.race([ask("tabStatus", { tabId: tab.id }), silence]) })),
  )
  const model = await ask("modelState")
  const cause = model?.phase === "failed" ? model.cause : !model && (await ask("openHost"))
  const total = (count: "read" | "flagged"): number => tabs.reduce((sum, { status }) => sum + (status?.[count] ?? 0), 0)
  const counts = { read: total("read"), flagged: total("flagged") }

  // A fault in a background tab matters only when the user is not looking at another X tab.
  const active = tabs.filter(({ tab }) => tab.active)
  const watched = active.length > 0 ? active : tabs
  if (cause) return { ...counts, state: "stateFailed", cause }
  if (watched.some(({ status }) => status?.pageChanged)) return { ...counts, state: "statePageChanged" }
  if (watched.some(({ tab, status }) => status === undefined && tab.status === "complete"))
    return { ...counts, state: "stateReload" }
  if (model?.packFault) return { ...counts, state: "statePackFailed", cause: model.packFault }
  if (model?.phase === "loading") return { ...counts, state: "stateLoading" }
  return { ...counts, state: tabs.length > 0 ? "stateRunning" : "stateNoTab" }
}
