import { deskStore } from "../desk/store"
import { answer, ask } from "../messaging/messages"
import { keepSynced } from "../team/keep-synced"
import { leaveWhenConsentEnds } from "../team/permission"
import type { PointedPost } from "../timeline/pointed-post"

const FORM = "tabs/label.html"

/** Only flagged posts reach the desk, so being there tells a post's score. Storage that fails shows no desk. */
async function isOnDesk(postId: string): Promise<boolean> {
  const stories = deskStore.stories.where("postIds").equals(postId)
  return (await stories.count().catch(() => 0)) > 0
}

/** The toolbar's popup shows the form, which then puts the usual one back. Where it cannot open, a small window does. */
async function openForm({ post, scoreVisible }: PointedPost): Promise<void> {
  const pointed: PointedPost = { post, scoreVisible: scoreVisible || (await isOnDesk(post.id)) }
  await chrome.storage.session.set({ pointed })
  await chrome.action.setPopup({ popup: FORM })
  await chrome.action
    .openPopup()
    .catch(() => chrome.windows.create({ url: FORM, type: "popup", width: 520, height: 660 }))
}

/** The service worker's part in labelling. */
export function serveLabelling(): void {
  keepSynced()
  leaveWhenConsentEnds()
  answer("labelPost", openForm)
  chrome.commands.onCommand.addListener((command, tab) => {
    if (command !== "label-post" || tab?.id === undefined) return
    void ask("pointedPost", { tabId: tab.id }).then((pointed) => pointed && openForm(pointed))
  })
}
