import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from "react"
import { flushSync } from "react-dom"

import { isShortlisted, type Status, type Story } from "../../../core/desk/story"
import { watcher } from "../../../core/desk/watch-terms"
import { Key, useShortcuts } from "../keys"
import { openOriginal, setStatus } from "../row/actions"
import { Row } from "../row/row"
import { useDeskStrings } from "../use-desk-strings"
import { usePreferences } from "../use-preferences"
import { useCopy } from "./share-bar"
import { useSteadyOrder } from "./use-steady-order"

interface Props {
  stories: Story[]
  /** Changes when the user asks for another list, which then starts from its top. */
  query?: string
  summary: string
  controls?: ReactNode
  /** What to show when there are no stories. */
  children?: ReactNode
}

const ROWS_AT_A_TIME = 15
/** More rows are drawn once the end is this many pixels away. */
const NEAR_THE_END = 800

export function StoryList({ stories, query, summary, controls, children }: Props): ReactElement {
  const strings = useDeskStrings()
  const copy = useCopy()
  const { watchTerms } = usePreferences()
  const watches = useMemo(() => watcher(watchTerms), [watchTerms])
  const edition = JSON.stringify([query, watchTerms])
  const list = useRef<HTMLDivElement>(null)
  const [openId, setOpenId] = useState<string | null>(null)
  const [drawn, setDrawn] = useState(ROWS_AT_A_TIME)
  const [pointed, setPointed] = useState(false)
  const [focused, setFocused] = useState(false)
  const [scrolled, setScrolled] = useState(false)
  const { shown, waiting, catchUp } = useSteadyOrder(stories, edition, pointed || focused || scrolled)

  function drawEnough(): void {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = list.current ?? {}
    if (drawn < shown.length && scrollHeight - scrollTop - clientHeight < NEAR_THE_END) setDrawn(drawn + ROWS_AT_A_TIME)
    setScrolled(scrollTop > 0)
  }
  useEffect(drawEnough, [drawn, shown])
  useEffect(() => {
    list.current?.scrollTo(0, 0)
    setDrawn(ROWS_AT_A_TIME)
  }, [edition])

  const rows = (): HTMLElement[] => [...(list.current?.querySelectorAll<HTMLElement>(".story") ?? [])]
  const current = (): number => rows().findIndex((row) => row.contains(document.activeElement))
  function focusRow(at: number): void {
    const row = rows()[Math.max(0, at)]
    row?.querySelector<HTMLElement>(".story-head")?.focus({ preventScroll: true })
    row?.scrollIntoView({ block: "nearest" })
  }
  const onCurrent = (act: (story: Story) => unknown) => () => shown[current()] && act(shown[current()] as Story)
  const giveStatus = (status: Status): (() => unknown) => onCurrent((story) => setStatus(story, status))
  function showFresh(): void {
    flushSync(catchUp)
    focusRow(0)
  }

  useShortcuts({
    keyNext: () => focusRow(current() + 1),
    keyPrevious: () => focusRow(current() - 1),
    keyLeave: () => focusRow(current()),
    keyFresh: showFresh,
    keyShortlist: onCurrent((story) => setStatus(story, isShortlisted(story) ? undefined : "toCheck")),
    keyDismiss: onCurrent((story) => setStatus(story, story.status === "dismissed" ? undefined : "dismissed")),
    toCheck: giveStatus("toCheck"),
    taken: giveStatus("taken"),
    checked: giveStatus("checked"),
    openOriginal: onCurrent(openOriginal),
    copy: onCurrent((story) => copy([story])),
    note: onCurrent(({ id }) => {
      flushSync(() => setOpenId(id))
      list.current?.querySelector("textarea")?.focus()
    }),
  })

  return (
    <>
      <div className="list-head">
        {waiting > 0 ? (
          <button className="fresh" onClick={showFresh}>
            {strings.fresh(waiting)} <Key of="keyFresh" />
          </button>
        ) : (
          <p>{summary}</p>
        )}
        {controls}
      </div>
      <div
        ref={list}
        className="stories"
        onScroll={drawEnough}
        onPointerEnter={() => setPointed(true)}
        onPointerLeave={() => setPointed(false)}
        onFocus={() => setFocused(true)}
        onBlur={({ currentTarget, relatedTarget }) => setFocused(currentTarget.contains(relatedTarget))}
      >
        {shown.length === 0 && children}
        <ol>
          {shown.slice(0, drawn).map((story) => (
            <Row key={story.id} story={story} open={story.id === openId} onOpen={setOpenId} watches={watches} />
          ))}
        </ol>
      </div>
    </>
  )
}
