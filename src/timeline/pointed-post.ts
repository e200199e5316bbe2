import type { SeenPost } from "../core/judgments/judgment"
import { chooseLocale } from "../i18n/locale"
import { answer, ask } from "../messaging/messages"
import { settingsStore } from "../settings/settings"
import { readPost, visibilityOf } from "../x/page"
import { articleAt, articleUnderPointer } from "../x/pointed-article"
import { pageTheme } from "../x/theme"
import { LabelButton } from "./label-button"

export interface PointedPost {
  post: SeenPost
  scoreVisible: boolean
}

/** Lets the user label the post that they last pointed at or moved the focus to, by button or shortcut. */
export function offerLabelling(scoreWasShown: (postId: string) => boolean): void {
  let article: Element | null = null
  let underButton: Element | null = null

  function pointedPost(): PointedPost | null {
    article ??= articleUnderPointer()
    const post = article?.isConnected && settingsStore.getState().enabled ? readPost(article) : null
    if (!article || !post) return null
    const { id, text, lang, handle, translated, truncated } = post
    return {
      post: { id, text: text ?? "", lang, handle, translated, truncated, visibility: visibilityOf(article) },
      // With badges on, a post's having none tells the score too.
      scoreVisible: !settingsStore.getState().labelling || scoreWasShown(id),
    }
  }

  const button = new LabelButton(() => {
    const data = pointedPost()
    if (data) void ask("labelPost", { data })
  })

  function point({ target }: Event): void {
    if (!(target instanceof Element) || target === button.host) return
    const around = articleAt(target)
    article = around
    if (around === underButton) return
    underButton = around
    if (!around || !chrome.runtime.id || !pointedPost()) return button.hide()
    const { strings } = chooseLocale(
      settingsStore.getState().language,
      navigator.language,
      document.documentElement.lang,
    )
    button.showOn(around, strings.labelPost, pageTheme())
  }

  function onScroll(): void {
    underButton = null
    button.hide()
  }

  const quietly = { capture: true, passive: true }
  addEventListener("pointermove", point, quietly)
  addEventListener("focusin", point, quietly)
  addEventListener("scroll", onScroll, quietly)
  // The wheel brings another post under a still pointer; scrolling by key keeps the focused one.
  addEventListener("wheel", () => (article = null), quietly)
  answer("pointedPost", pointedPost)
}
