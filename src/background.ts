import { messageOf } from "./core/errors"
import { serveDesk } from "./desk/serve-desk"
import { closeHost, openHost } from "./inference/open-host"
import { serveLabelling } from "./labels/serve-labelling"
import { answer } from "./messaging/messages"

answer("openHost", () => openHost().catch(messageOf))
answer("closeHost", closeHost)

answer("pageChanged", async (changed, { tab }) => {
  await chrome.action.setBadgeBackgroundColor({ tabId: tab?.id, color: "#f5b942" })
  await chrome.action.setBadgeText({ tabId: tab?.id, text: changed ? "!" : "" })
})

serveLabelling()
serveDesk()

chrome.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install") void chrome.tabs.create({ url: "tabs/welcome.html" })
})
