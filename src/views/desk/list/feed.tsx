import { useDeferredValue, useMemo, type ReactElement } from "react"
import { create } from "zustand"

import { arrange, type Query } from "../../../core/desk/arrange"
import { useLocale } from "../../use-locale"
import { Empty } from "../empty"
import { useStories } from "../stories"
import { useDeskStrings } from "../use-desk-strings"
import { usePreferences } from "../use-preferences"
import { ShareBar } from "./share-bar"
import { StoryList } from "./story-list"
import { isNarrowed, OrderPicker, Toolbar } from "./toolbar"
import { useNow } from "./use-now"
import { WatchTerms } from "./watch-terms"

const EVERYTHING = { search: "", order: "priority", lang: null, hours: null, status: null } as const

/** Each list keeps its query while another view is shown. */
const useQueries = create<Record<"feed" | "shortlist", Query>>(() => ({
  feed: { ...EVERYTHING, shortlist: false },
  shortlist: { ...EVERYTHING, shortlist: true },
}))

function Nothing({ query }: { query: Query }): ReactElement {
  const strings = useDeskStrings()
  const { openX } = useLocale().strings
  const { historyDays } = usePreferences()
  if (query.search || isNarrowed(query))
    return <Empty icon="search" title={strings.nothingFound} hint={strings.nothingFoundHint} />
  if (query.shortlist) return <Empty icon="star" title={strings.emptyShortlist} hint={strings.emptyShortlistHint} />
  const hint = historyDays > 0 ? strings.emptyFeedHint : strings.historyOffHint
  return (
    <Empty icon="search" title={strings.emptyFeed} hint={hint}>
      <a className="button" href="https://x.com/home" target="_blank" rel="noreferrer">
        {openX}
      </a>
    </Empty>
  )
}

/** Everything that was flagged, or the shortlist alone. */
export function Feed({ shortlist }: { shortlist: boolean }): ReactElement {
  const strings = useDeskStrings()
  const name = shortlist ? "shortlist" : "feed"
  const typed = useQueries((queries) => queries[name])
  const query = useDeferredValue(typed)
  const change = (change: Partial<Query>): void => useQueries.setState({ [name]: { ...typed, ...change } })
  const { byId, readings } = useStories()
  const now = useNow()
  const stories = useMemo(() => arrange([...byId.values()], query, now), [byId, query, now])

  return (
    <>
      <Toolbar query={typed} onChange={change}>
        {!shortlist && <WatchTerms />}
      </Toolbar>
      <StoryList
        stories={stories}
        query={JSON.stringify([query, readings])}
        summary={readings > 0 ? strings.claims(stories.length) : strings.loading}
        controls={<OrderPicker query={typed} onChange={change} />}
      >
        {readings > 0 && <Nothing query={query} />}
      </StoryList>
      {shortlist && readings > 0 && stories.length > 0 && <ShareBar stories={stories} />}
    </>
  )
}
