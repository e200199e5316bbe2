import { answer, ask } from "../messaging/messages"
import { keepSynced } from "../sync/keep-synced"
import type { PointedPost } from "./pointed-post"

const FORM = "tabs/label.html"

/** The toolbar's popup shows the form for this one opening. Where it cannot open, a small window does. */
async function openForm(pointed: PointedPost): Promise<void> {
  await chrome.storage.session.set({ pointed })
  await chrome.action.setPopup({ popup: FORM })
  await chrome.action
    .openPopup()
    .catch(() => chrome.windows.create({ url: FORM, type: "popup", width: 520, height: 660 }))
    .finally(() => chrome.action.setPopup({ popup: "popup.html" }))
}

/** The service worker's part in labelling. */
export function serveLabelling(): void {
  keepSynced()
  answer("labelPost", openForm)
  chrome.commands.onCommand.addListener((command, tab) => {
    if (command !== "label-post" || tab?.id === undefined) return
    void ask("pointedPost", { tabId: tab.id }).then((pointed) => pointed && openForm(pointed))
  })
}
