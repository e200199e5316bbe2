import { useMemo, useState } from "react"

import type { Story } from "../../../core/desk/story"
import { useStories } from "../stories"

interface Steady {
  shown: Story[]
  /** How many stories wait to be let in. */
  waiting: number
  catchUp: () => void
}

/** While `held`, rows keep their places and only their contents change. A new edition is shown regardless. */
export function useSteadyOrder(stories: Story[], edition: string, held: boolean): Steady {
  const byId = useStories(({ byId }) => byId)
  const [last, setLast] = useState({ stories, edition })
  const catchUp = (): void => setLast({ stories, edition })
  if (last.edition !== edition || (last.stories !== stories && (!held || last.stories.length === 0))) catchUp()

  const steady = useMemo(() => {
    if (last.stories === stories) return { shown: stories, waiting: 0 }
    const placed = new Set(last.stories.map(({ id }) => id))
    const shown = last.stories.map(
      (story) =>
        byId.get(story.id) ?? ((story.status ?? story.note) ? { ...story, status: undefined, note: "" } : story),
    )
    return { shown, waiting: stories.filter(({ id }) => !placed.has(id)).length }
  }, [last, stories, byId])
  return { ...steady, catchUp }
}
