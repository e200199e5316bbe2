import { seenSince } from "../core/desk/story"
import { changeStories, deskStore, putPreferences, putStories, readPreferences } from "./store"

const MOST_STORIES = 50_000
const DAY_MS = 86_400_000
const { stories } = deskStore

/** Forgets the posts that are past the user's time limit, and the oldest of too many. */
export function expireHistory(): Promise<void> {
  return changeStories(async () => {
    const excess = (await stories.orderBy("oldest").count()) - MOST_STORIES
    const crowdedOut = excess > 0 ? ((await stories.orderBy("oldest").offset(excess).first())?.oldest ?? 0) : 0
    const since = Math.max(crowdedOut, Date.now() - (await readPreferences()).historyDays * DAY_MS)
    const old = await stories.where("oldest").below(since).toArray()
    await stories.bulkDelete(old.map(({ id }) => id))
    await putStories(old.flatMap((story) => seenSince(story, since) ?? []))
    return old.map(({ id }) => id)
  })
}

export async function setHistoryDays(historyDays: number): Promise<void> {
  await putPreferences({ historyDays })
  await expireHistory()
}

/** Forgets every post, but for the shortlist and rows with a note. */
export function wipeHistory(): Promise<void> {
  return changeStories(async () => {
    const kept = await stories.orderBy("keptCopies").toArray()
    // Clearing a table is far quicker than deleting its rows.
    await stories.clear()
    await putStories(kept.flatMap((story) => seenSince(story, Infinity) ?? []))
    return "all"
  })
}

export function eraseShortlist(): Promise<void> {
  return changeStories(async () => {
    await stories.bulkDelete(await stories.orderBy("keptCopies").primaryKeys())
    return "all"
  })
}
