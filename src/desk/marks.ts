import { isFromX, isKept, postsOf, withMark, type Story } from "../core/desk/story"
import { watcher } from "../core/desk/watch-terms"
import { changeStories, deskStore, putPreferences, putStories, readPreferences } from "./store"

/** Sets a story's status or note. A sentence from another text is stored only while it is shortlisted or has a note. */
export function mark(shown: Story, change: Pick<Story, "status" | "note">): Promise<void> {
  return changeStories(async () => {
    const story = withMark((await deskStore.stories.get(shown.id)) ?? shown, change)
    if (isKept(story) || isFromX(story.lead)) return putStories([story])
    await deskStore.stories.delete(story.id)
    return [story.id]
  })
}

export function withWatch(story: Story, watches: (text: string) => boolean): Story {
  return { ...story, watched: postsOf(story).some(({ text }) => watches(text)) ? 1 : 0 }
}

export function changeWatchTerms(change: (terms: string[]) => string[]): Promise<void> {
  return changeStories(async () => {
    const watchTerms = change((await readPreferences()).watchTerms)
    await putPreferences({ watchTerms })
    const watches = watcher(watchTerms)
    const changed = (await deskStore.stories.toArray()).flatMap((story) => {
      const now = withWatch(story, watches)
      return now.watched === story.watched ? [] : now
    })
    return putStories(changed)
  })
}
