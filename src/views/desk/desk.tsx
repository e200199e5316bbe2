import { useEffect, useMemo, useState, type ReactElement } from "react"
import { useStore } from "zustand"

import { archiveStore } from "../../archive/store"
import { isShortlisted } from "../../core/desk/story"
import { takeSelections } from "../../desk/selection"
import { deskStore } from "../../desk/store"
import { saveSettings, settingsStore } from "../../settings/settings"
import { Brand } from "../brand"
import { Fault } from "../fault"
import { StorageBoundary } from "../storage-boundary"
import { usePageLocale } from "../use-locale"
import { Archives } from "./archives/archives"
import { DeskSettings } from "./desk-settings"
import { Empty } from "./empty"
import { IconButton } from "./icon"
import { KeyHelp } from "./key-help"
import { useShortcuts } from "./keys"
import { Feed } from "./list/feed"
import { useStories } from "./stories"
import { AnyText } from "./text/any-text"
import { rankText } from "./text/ranked-text"
import { Toast } from "./toast"
import { useDeskStrings } from "./use-desk-strings"

const TABS = ["feed", "shortlist", "text", "archives"] as const
type View = (typeof TABS)[number] | "settings"

function Content({ view }: { view: View }): ReactElement {
  const strings = useDeskStrings()
  const { labelling } = useStore(settingsStore)
  if (view === "settings") return <DeskSettings />
  if (view === "archives")
    return (
      <div className="sheet">
        <Archives />
      </div>
    )
  if (!labelling) return view === "text" ? <AnyText /> : <Feed key={view} shortlist={view === "shortlist"} />
  return (
    <Empty icon="hidden" title={strings.hiddenTitle} hint={strings.hiddenText}>
      <button className="button" onClick={() => void saveSettings({ labelling: false })}>
        {strings.showScores}
      </button>
    </Empty>
  )
}

function ShortlistCount(): ReactElement | null {
  const { byId, readings } = useStories()
  const count = useMemo(() => [...byId.values()].filter(isShortlisted).length, [byId])
  return readings > 0 && count > 0 ? <span className="count">{count}</span> : null
}

export function Desk(): ReactElement {
  usePageLocale()
  const strings = useDeskStrings()
  const [view, setView] = useState<View>("feed")
  const unsaved = useStories((stories) => stories.unsaved)
  useShortcuts({ keyView: () => setView(TABS[TABS.findIndex((tab) => tab === view) + 1] ?? "feed") })
  useEffect(() => void (document.title = `Kalbur · ${strings.desk}`), [strings])
  useEffect(
    () =>
      takeSelections((selection) => {
        setView("text")
        void rankText(selection)
      }),
    [],
  )

  const choose = (chosen: View): object => ({ "aria-current": chosen === view, onClick: () => setView(chosen) })
  return (
    <div className="desk">
      <header>
        <h1>
          <Brand />
          <span>{strings.desk}</span>
        </h1>
        <KeyHelp />
        <IconButton icon="settings" label={strings.settings} {...choose("settings")} />
        <nav>
          {TABS.map((tab) => (
            <button key={tab} {...choose(tab)}>
              {strings[tab]}
              {tab === "shortlist" && <ShortlistCount />}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <Fault lead={strings.notSaved} cause={unsaved} />
        <StorageBoundary key={view} database={view === "archives" ? archiveStore : deskStore} lead={strings.readFailed}>
          <Content view={view} />
        </StorageBoundary>
        <Toast />
      </main>
    </div>
  )
}
