import { offerLabelling } from "./pointed-post"
import { answer, ask } from "../messaging/messages"
import { followSettings, settingsStore } from "../settings/settings"
import { showsOnlyUnreadablePosts } from "../x/page"
import { watchAppearance } from "../x/theme"
import { Timeline } from "./timeline"
import { watchArticles } from "./watch-articles"

/** A page that is still being built can look broken for a moment. */
const SETTLING_MS = 1000

export async function startTimeline(): Promise<void> {
  const timeline = new Timeline()
  let stopWatching: (() => void) | null = null
  let settling: ReturnType<typeof setTimeout> | undefined
  let reported = false

  function pageChanged(): boolean {
    const changed = stopWatching !== null && !timeline.hasWords() && showsOnlyUnreadablePosts()
    if (changed !== reported) void ask("pageChanged", { data: changed })
    return (reported = changed)
  }

  function onArticles(articles: Iterable<Element>): void {
    timeline.update(articles)
    if (!reported && timeline.hasWords()) return
    settling ??= setTimeout(() => {
      settling = undefined
      pageChanged()
    }, SETTLING_MS)
  }

  function applySettings(): void {
    if (settingsStore.getState().enabled) {
      stopWatching ??= watchArticles(onArticles)
      timeline.redraw()
    } else {
      stopWatching?.()
      stopWatching = null
      timeline.clear()
      pageChanged()
    }
  }

  answer("tabStatus", () => ({ ...timeline.counts(), pageChanged: pageChanged() }))
  answer("archivesChanged", () => timeline.matchAgain())
  await followSettings()
  settingsStore.subscribe(({ packChoice }, before) => {
    if (packChoice !== before.packChoice) timeline.scoreAgain()
    applySettings()
  })
  offerLabelling((postId) => timeline.scoreWasShown(postId))
  watchAppearance(() => timeline.redraw())
  document.addEventListener("visibilitychange", () => timeline.reprioritise())
  applySettings()
}
