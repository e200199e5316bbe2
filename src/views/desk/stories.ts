import { create } from "zustand"

import type { Story } from "../../core/desk/story"
import { expireHistory } from "../../desk/history"
import { deskStore, onStoriesChanged, onUnsaved, RANKING_INDEXES, type Change } from "../../desk/store"
import { attempt } from "./toast"

interface Stories {
  byId: ReadonlyMap<string, Story>
  /** How often everything has been read. Until the first time, only the top of the list is here. */
  readings: number
  /** Why the latest flagged post could not be stored. */
  unsaved?: string
}

const FIRST_ROWS = 20
const STORIES_PER_READ = 2000
/** While posts pour in, the list is arranged no more often than this. */
const PAUSE_MS = 100

export const useStories = create<Stories>(() => ({ byId: new Map(), readings: 0 }))

const keyed = (stories: Story[]): Map<string, Story> => new Map(stories.map((story) => [story.id, story]))

/** Enough to draw the first screen as it will stay, however long the history. */
async function readTop(): Promise<void> {
  const tops = RANKING_INDEXES.flatMap((index) =>
    [0, 1].map((watched) =>
      deskStore.stories
        .where(index)
        .between([watched], [watched + 1])
        .reverse()
        .limit(FIRST_ROWS)
        .toArray(),
    ),
  )
  useStories.setState({ byId: keyed((await Promise.all(tops)).flat()) })
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
}

async function readAll(): Promise<void> {
  const stories: Story[] = []
  let part: Story[]
  do {
    const rest = deskStore.stories.where(":id").above(stories.at(-1)?.id ?? "")
    part = await rest.limit(STORIES_PER_READ).toArray()
    stories.push(...part)
  } while (part.length === STORIES_PER_READ)
  useStories.setState(({ readings }) => ({ byId: keyed(stories), readings: readings + 1 }))
}

async function readSome(ids: string[]): Promise<void> {
  const stories = await deskStore.stories.bulkGet(ids)
  const byId = new Map(useStories.getState().byId)
  ids.forEach((id, at) => (stories[at] ? byId.set(id, stories[at]) : byId.delete(id)))
  useStories.setState({ byId })
}

/** Fills the store and keeps it current. Reads take turns, so an older one never overwrites a newer. */
export function followStories(): void {
  const changes: Change[] = []
  async function catchUp(): Promise<void> {
    const taken = changes.splice(0)
    if (taken.length === 0) return
    await (taken.includes("all") ? readAll() : readSome([...new Set(taken.flat())]))
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
  }
  let reading = attempt(() => readTop().then(expireHistory).then(readAll))
  onUnsaved((unsaved) => useStories.setState({ unsaved }))
  onStoriesChanged((change) => {
    if (useStories.getState().unsaved) useStories.setState({ unsaved: undefined })
    changes.push(change)
    reading = reading.then(() => attempt(catchUp))
  })
}
