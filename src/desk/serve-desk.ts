import { dueSubscriptions } from "../archive/import-archive"
import { chooseLocale } from "../i18n/locale"
import { openHost } from "../inference/open-host"
import { answer, ask } from "../messaging/messages"
import { followSettings, settingsStore } from "../settings/settings"
import { expireHistory } from "./history"
import { openPanel } from "./open-panel"
import { offerSelection } from "./selection"

const UPKEEP = "desk-upkeep"
const RANK_SELECTION = "rank-selection"

async function upkeep(): Promise<void> {
  await expireHistory()
  if ((await dueSubscriptions()).length > 0) await openHost().then(() => ask("refreshArchives"))
}

function openDesk(tab?: chrome.tabs.Tab): void {
  const openInTab = (): Promise<unknown> => chrome.tabs.create({ url: "sidepanel.html" })
  void (tab && tab.windowId >= 0 ? openPanel(tab.windowId).catch(openInTab) : openInTab())
}

async function offerMenu(): Promise<void> {
  const { strings } = chooseLocale(settingsStore.getState().language, navigator.language)
  await chrome.contextMenus.removeAll()
  const menu = { id: RANK_SELECTION, title: strings.rankSelection, contexts: ["selection"] as ["selection"] }
  // Two calls can overlap, and the second then finds the menu made.
  chrome.contextMenus.create(menu, () => void chrome.runtime.lastError)
}

/** The service worker's part in the desk: its shortcut, its menu, and hourly upkeep. */
export function serveDesk(): void {
  const schedule = (): void => void chrome.alarms.create(UPKEEP, { delayInMinutes: 1, periodInMinutes: 60 })
  chrome.runtime.onInstalled.addListener(schedule)
  chrome.runtime.onStartup.addListener(schedule)
  chrome.alarms.onAlarm.addListener(({ name }) => name === UPKEEP && void upkeep())
  chrome.commands.onCommand.addListener((command, tab) => command === "open-desk" && openDesk(tab))
  chrome.contextMenus.onClicked.addListener(({ menuItemId, selectionText = "", pageUrl = "" }, tab) => {
    if (menuItemId !== RANK_SELECTION) return
    openDesk(tab)
    void offerSelection({ text: selectionText, url: /^https?:/.test(pageUrl) && !tab?.incognito ? pageUrl : null })
  })
  answer("archivesChanged", async () => {
    const tabs = await chrome.tabs.query({ url: chrome.runtime.getManifest().host_permissions as string[] })
    for (const { id } of tabs) void ask("archivesChanged", { tabId: id })
  })
  settingsStore.subscribe(() => void offerMenu())
  void followSettings()
}
