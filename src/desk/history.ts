import { isKept, seenSince } from "../core/desk/story"
import { changeStories, deskStore, putPreferences, putStories, readPreferences } from "./store"

const MOST_STORIES = 50_000
const DAY_MS = 86_400_000
const { stories } = deskStore

/** Forgets the posts that are past the user's time limit, and the oldest of too many. */
export function expireHistory(): Promise<void> {
  return changeStories(async () => {
    const since = Date.now() - (await readPreferences()).historyDays * DAY_MS
    const old = await stories.where("oldest").below(since).toArray()
    await stories.bulkDelete(old.map(({ id }) => id))
    await putStories(old.flatMap((story) => seenSince(story, since) ?? []))
    const excess = (await stories.orderBy("oldest").count()) - MOST_STORIES
    const crowdedOut = excess > 0 ? await stories.orderBy("oldest").limit(excess).primaryKeys() : []
    await stories.bulkDelete(crowdedOut)
    return [...old.map(({ id }) => id), ...crowdedOut]
  })
}

export async function setHistoryDays(historyDays: number): Promise<void> {
  await putPreferences({ historyDays })
  await expireHistory()
}

/** Forgets every post, but for the shortlist and rows with a note. */
export function wipeHistory(): Promise<void> {
  return changeStories(async () => {
    const expiring = new Set(await stories.orderBy("oldest").primaryKeys())
    const keptIds = (await stories.toCollection().primaryKeys()).filter((id) => !expiring.has(id))
    const kept = await stories.bulkGet(keptIds)
    // Clearing a table is far quicker than deleting its rows.
    await stories.clear()
    await putStories(kept.flatMap((story) => story ?? []))
    return "all"
  })
}

export function eraseShortlist(): Promise<void> {
  return changeStories(async () => {
    await stories.bulkDelete((await stories.toArray()).filter(isKept).map(({ id }) => id))
    return "all"
  })
}
