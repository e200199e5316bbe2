import { useLiveQuery } from "dexie-react-hooks"
import type { ReactElement } from "react"

import { currentTeam, database } from "../../labels/database"
import { Brand } from "../brand"
import { Archives } from "../desk/archives/archives"
import { StorageBoundary } from "../storage-boundary"
import { Tabs, useSection } from "../tabs"
import { usePageLocale } from "../use-locale"
import { MyLabels } from "./list/my-labels"
import { Queue } from "./queue/queue"
import { Join } from "./team/join"
import { Membership } from "./team/membership"
import { useWords } from "./use-words"

function Sections(): ReactElement | null {
  const words = useWords()
  const team = useLiveQuery(async () => (await currentTeam()) ?? null)
  const titles = { queue: words.queue, labels: words.labels, claims: words.claims, team: words.team }
  const section = useSection(titles) ?? (team ? "queue" : "labels")
  if (team === undefined) return null
  return (
    <>
      <header className="row">
        <h1 className="grow">
          <Brand />
        </h1>
        <Tabs titles={titles} current={section} />
      </header>
      {section === "queue" && team && <Queue team={team} />}
      {section === "queue" && !team && (
        <p className="card">
          {words.noTeam} <a href="#team">{words.joinTeam}</a>
        </p>
      )}
      {section === "labels" && <MyLabels team={team} />}
      {section === "claims" && (
        <div className="card">
          <Archives />
        </div>
      )}
      {section === "team" && team && <Membership team={team} />}
      {section === "team" && <Join inTeam={team !== null} />}
    </>
  )
}

export function Workspace(): ReactElement {
  usePageLocale()
  const words = useWords()
  return (
    <main className="page">
      <title>{`${words.title} · Kalbur`}</title>
      <StorageBoundary database={database} lead={words.readFailed}>
        <Sections />
      </StorageBoundary>
    </main>
  )
}
