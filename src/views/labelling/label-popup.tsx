import { useEffect, useState, type ReactElement } from "react"

import type { PointedPost } from "../../timeline/pointed-post"
import type { Draft } from "../../labels/database"
import { blankDraftForPost, earlierDraftForPost } from "../../labels/drafts"
import { Brand } from "../brand"
import { usePageLocale } from "../use-locale"
import { PostForm } from "./form/post-form"
import { useWords } from "./use-words"

const SAVED_SHOWN_MS = 600

async function pointedDraft(): Promise<Draft | "none"> {
  const { pointed } = await chrome.storage.session.get<{ pointed?: PointedPost }>("pointed")
  if (!pointed) return "none"
  // With storage out of order the form still opens, and says so when it is used.
  return (await earlierDraftForPost(pointed).catch(() => undefined)) ?? blankDraftForPost(pointed)
}

export function LabelPopup(): ReactElement {
  usePageLocale()
  const words = useWords()
  const [shown, setShown] = useState<Draft | "none" | "saved">()
  useEffect(() => void pointedDraft().then(setShown), [])

  function finish(saved: boolean): void {
    if (saved) setShown("saved")
    setTimeout(() => window.close(), saved ? SAVED_SHOWN_MS : 0)
  }

  return (
    <main className="label-popup">
      <title>{words.labelPost}</title>
      <header className="row">
        <h1 className="grow">
          <Brand />
        </h1>
        <a href="/tabs/labels.html#labels" target="_blank">
          {words.labels}
        </a>
      </header>
      {shown === "none" && <p>{words.noPost}</p>}
      {shown === "saved" && (
        <p role="status" className="saved">
          {words.saved}
        </p>
      )}
      {typeof shown === "object" && <PostForm draft={shown} onClose={finish} />}
    </main>
  )
}
