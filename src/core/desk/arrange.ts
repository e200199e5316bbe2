import { hybridOrder } from "../model/hybrid"
import type { Language } from "../text/languages"
import { queryWords } from "../text/search-words"
import { isKept, latestTime, postsOf, totalReach, type Status, type Story } from "./story"

export const ORDERS = ["priority", "reach", "newest"] as const

export interface Query {
  shortlist: boolean
  search: string
  order: (typeof ORDERS)[number]
  lang: Language | null
  /** Only what was posted in this many hours. */
  hours: number | null
  /** Null is everything that is not dismissed. */
  status: Status | "unmarked" | null
}

const folded = new WeakMap<Story, string>()

function searchable(story: Story): string {
  let text = folded.get(story)
  if (text === undefined) {
    const parts = postsOf(story).flatMap(({ text, author }) => [text, author])
    folded.set(story, (text = queryWords([...new Set(parts), story.note].join(" ")).join(" ")))
  }
  return text
}

function descendingBy(stories: Story[], value: (story: Story) => number): Story[] {
  const valued = stories.map((story) => ({ story, value: value(story) }))
  return valued.sort((a, b) => b.value - a.value).map(({ story }) => story)
}

export function byPriority(stories: Story[]): Story[] {
  const rows = stories.map((story) => ({ story, text: story.lead.text, assessment: story.lead.assessment }))
  return [1, 0].flatMap((watched) =>
    hybridOrder(rows.filter(({ story }) => story.watched === watched)).map(({ story }) => story),
  )
}

/** The stories that a query asks for, in its order. By priority, watched stories come before the rest. */
export function arrange(stories: readonly Story[], query: Query, now: number): Story[] {
  const words = queryWords(query.search)
  const found = stories.filter(
    (story) =>
      (query.status ? (story.status ?? "unmarked") === query.status : story.status !== "dismissed") &&
      (!query.shortlist || query.status === "dismissed" || isKept(story)) &&
      (!query.lang || story.lead.assessment.lang === query.lang) &&
      (!query.hours || now - latestTime(story) <= query.hours * 3_600_000) &&
      words.every((word) => searchable(story).includes(word)),
  )
  if (query.order === "priority") return byPriority(found)
  return descendingBy(found, query.order === "reach" ? totalReach : latestTime)
}
