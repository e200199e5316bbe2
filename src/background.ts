import { messageOf } from "./core/errors"
import { openHost } from "./inference/open-host"
import { answer } from "./messaging/messages"

answer("openHost", () => openHost().catch(messageOf))

answer("pageChanged", async (changed, { tab }) => {
  await chrome.action.setBadgeBackgroundColor({ tabId: tab?.id, color: "#f5b942" })
  await chrome.action.setBadgeText({ tabId: tab?.id, text: changed ? "!" : "" })
})

chrome.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install") void chrome.tabs.create({ url: "tabs/welcome.html" })
})
