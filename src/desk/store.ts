import { Dexie, type Table } from "dexie"

import { expiringPosts, postsOf, type Story } from "../core/desk/story"

interface StoredStory extends Story {
  postIds: string[]
  /** When the oldest of its expiring posts was last seen. */
  oldest?: number
}

export interface Preferences {
  watchTerms: string[]
  /** Zero keeps no history. */
  historyDays: number
}

/** The ids of the stories that changed, or "all". */
export type Change = string[] | "all"

export const DEFAULT_PREFERENCES: Preferences = { watchTerms: [], historyDays: 7 }
export const RANKING_INDEXES = ["[watched+lead.assessment.score]", "[watched+lead.assessment.rankScore]"]
const ONLY_RECORD = 1
const CHANGES = "stories"
const UNSAVED = "unsaved-stories"

export const deskStore = new Dexie("kalbur-desk") as Dexie & {
  stories: Table<StoredStory, string>
  preferences: Table<Partial<Preferences>, number>
}
deskStore.version(1).stores({ stories: `id, *postIds, oldest, keptCopies, ${RANKING_INDEXES.join()}`, preferences: "" })

export function onStoriesChanged(listener: (change: Change) => void): void {
  new BroadcastChannel(CHANGES).onmessage = ({ data }: MessageEvent<Change>) => listener(data)
}

const changes = new BroadcastChannel(CHANGES)

const failures = new BroadcastChannel(UNSAVED)

/** Tells every open desk why a post could not be stored. */
export const announceUnsaved = (cause: string): void => failures.postMessage(cause)

export function onUnsaved(listener: (cause: string) => void): void {
  new BroadcastChannel(UNSAVED).onmessage = ({ data }: MessageEvent<string>) => listener(data)
}

/** Runs a change as one transaction, and then tells every open desk what it touched. */
export async function changeStories(change: () => Promise<Change>): Promise<void> {
  const changed = await deskStore.transaction("rw", deskStore.stories, deskStore.preferences, change)
  if (changed.length > 0) changes.postMessage(changed)
}

export async function putStories(stories: Story[]): Promise<string[]> {
  const stored = stories.map((story) => ({
    ...story,
    postIds: postsOf(story).map(({ id }) => id),
    oldest: expiringPosts(story)
      .map(({ seenAt }) => seenAt)
      .sort((a, b) => a - b)[0],
  }))
  await deskStore.stories.bulkPut(stored)
  return stories.map(({ id }) => id)
}

export async function readPreferences(): Promise<Preferences> {
  return { ...DEFAULT_PREFERENCES, ...(await deskStore.preferences.get(ONLY_RECORD)) }
}

export async function putPreferences(change: Partial<Preferences>): Promise<void> {
  await deskStore.preferences.put({ ...(await readPreferences()), ...change }, ONLY_RECORD)
}
