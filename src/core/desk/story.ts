import type { Scored } from "../model/assessment"

/** A flagged post, or a sentence of some other text, as it was seen. Times are in milliseconds since 1970. */
export interface DeskPost {
  id: string
  text: string
  url: string | null
  author: string | null
  postedAt: number | null
  seenAt: number
  reach: number | null
  translated: boolean
  excerpt: boolean
  assessment: Scored
}

export const STATUSES = ["toCheck", "taken", "checked", "dismissed"] as const
export type Status = (typeof STATUSES)[number]

/** One claim, which is one row of the desk: the post in which it was first seen, and those that repeat it. */
export interface Story {
  id: string
  lead: DeskPost
  copies: DeskPost[]
  /** 1 if it holds a watch term. IndexedDB cannot index a boolean. */
  watched: 0 | 1
  status?: Status
  note?: string
  /** In a kept story, how many copies it had when it was kept. Later ones are history like any other post. */
  keptCopies?: number
}

export const postsOf = ({ lead, copies }: Story): DeskPost[] => [lead, ...copies]

export const isShortlisted = ({ status }: Story): boolean => status !== undefined && status !== "dismissed"

/** The user's own work, which neither expires nor goes with the history. */
export const isKept = (story: Story): boolean => isShortlisted(story) || Boolean(story.note)

/** A sentence from another text has no post id. */
export const isFromX = ({ id }: DeskPost): boolean => /^\d+$/.test(id)

export function totalReach({ lead, copies }: Story): number {
  return copies.reduce((sum, { reach }) => sum + (reach ?? 0), lead.reach ?? 0)
}

/** When the claim was last posted. */
export function latestTime({ lead, copies }: Story): number {
  return copies.reduce((latest, post) => Math.max(latest, post.postedAt ?? post.seenAt), lead.postedAt ?? lead.seenAt)
}

/** Adds a post or brings it up to date. A translation or an excerpt never replaces the author's full words. */
export function withPost(story: Story, post: DeskPost): Story {
  if (!postsOf(story).some(({ id }) => id === post.id)) return { ...story, copies: [...story.copies, post] }
  const flaws = ({ translated, excerpt }: DeskPost): number => 2 * Number(translated) + Number(excerpt)
  const updated = (known: DeskPost): DeskPost =>
    known.id === post.id
      ? { ...(flaws(post) <= flaws(known) ? post : known), seenAt: post.seenAt, reach: post.reach ?? known.reach }
      : known
  return { ...story, lead: updated(story.lead), copies: story.copies.map(updated) }
}

export function withMark(story: Story, mark: Pick<Story, "status" | "note">): Story {
  const marked = { ...story, ...mark }
  return { ...marked, keptCopies: isKept(marked) ? (story.keptCopies ?? story.copies.length) : undefined }
}

/** The posts that go with the history. */
export const expiringPosts = (story: Story): DeskPost[] => postsOf(story).slice((story.keptCopies ?? -1) + 1)

/** What is left of a story once posts seen before a time are forgotten. */
export function seenSince(story: Story, time: number): Story | null {
  const expired = new Set(expiringPosts(story).filter(({ seenAt }) => seenAt < time))
  const [lead, ...copies] = postsOf(story).filter((post) => !expired.has(post))
  return lead ? { ...story, lead, copies } : null
}
