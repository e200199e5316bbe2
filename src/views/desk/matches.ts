import QuickLRU from "quick-lru"
import { useEffect, useState } from "react"
import { create } from "zustand"

import type { ArchiveMatch } from "../../archive/archive-index"
import { archiveStore, onArchivesChanged } from "../../archive/store"
import type { Story } from "../../core/desk/story"
import { matchClaims } from "../../desk/client"

export interface MatchedStory {
  story: Story
  matches: ArchiveMatch[]
}

const MATCHES_IN_A_ROW = 3
const CACHED_TEXTS = 1000

type Cache = QuickLRU<string, Promise<ArchiveMatch[]>>
const emptyCache = (): Cache => new QuickLRU({ maxSize: CACHED_TEXTS })
const useCache = create<Cache>(emptyCache)
onArchivesChanged(() => useCache.setState(emptyCache(), true))

/** Matches are found when a row is shown, so an archive applies to posts that were seen before it came. */
function matchesOf(text: string): Promise<ArchiveMatch[]> {
  const cache = useCache.getState()
  const matches =
    cache.get(text) ??
    archiveStore.archives.count().then((count) => (count > 0 ? matchClaims(text, { top: MATCHES_IN_A_ROW }) : []))
  cache.set(text, matches)
  matches.catch(() => cache.delete(text))
  return matches
}

export function withMatches(stories: Story[]): Promise<MatchedStory[]> {
  return Promise.all(stories.map(async (story) => ({ story, matches: await matchesOf(story.lead.text) })))
}

export interface Found {
  matches: ArchiveMatch[]
  fault?: string
}

export function useMatches(text: string): Found {
  const cache = useCache()
  const [found, setFound] = useState<Found>({ matches: [] })
  useEffect(() => {
    let wanted = true
    void matchesOf(text)
      .then(
        (matches): Found => ({ matches }),
        ({ message }: Error) => ({ matches: [], fault: message }),
      )
      .then((found) => wanted && setFound(found))
    return () => void (wanted = false)
  }, [text, cache])
  return found
}

export function publisherOf({ claim: { publisher, url }, archive }: ArchiveMatch): string {
  return publisher ?? (url ? new URL(url).hostname.replace(/^www\./, "") : archive)
}
