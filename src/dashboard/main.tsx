import "../views/base.css"
import "../views/page.css"
import "./dashboard.css"

import type { ReactElement } from "react"
import { createRoot } from "react-dom/client"

import type { Overview } from "../core/campaign/owner-api"
import { Fault } from "../views/fault"
import { Tabs, useSection } from "../views/tabs"
import { Annotators } from "./annotators"
import { Disagreements } from "./disagreements"
import { OverviewPage } from "./overview/overview"
import { signIn, useOwner, useServer } from "./owner-client"
import { Card, Form } from "./parts"
import { RationalesPage } from "./rationales"
import { Setup } from "./setup"

const REFRESH_MS = 15_000
const TITLES = {
  overview: "Overview",
  annotators: "Annotators",
  disagreements: "Disagreements",
  rationales: "Rationales",
  setup: "Set-up",
}

function Title({ name }: { name?: string }): ReactElement {
  return (
    <h1 className="brand grow">
      <img src="icon.svg" alt="" />
      <bdi>{name ?? "Kalbur"}</bdi>
    </h1>
  )
}

function Campaign(): ReactElement {
  const section = useSection(TITLES) ?? "overview"
  const { data: overview, fault } = useServer<Overview>("overview", REFRESH_MS)
  return (
    <>
      <header className="row">
        <Title name={overview?.settings.name} />
        <Tabs titles={TITLES} current={section} />
      </header>
      <Fault cause={fault} />
      {overview && section === "overview" && <OverviewPage overview={overview} />}
      {overview && section === "annotators" && <Annotators annotators={overview.annotators} />}
      {overview && section === "disagreements" && <Disagreements open={overview.openDisagreements} />}
      {section === "rationales" && <RationalesPage />}
      {overview && section === "setup" && <Setup {...overview} />}
    </>
  )
}

function Dashboard(): ReactElement {
  const { token } = useOwner()
  return (
    <main className="page">
      {token ? (
        <Campaign key={token} />
      ) : (
        <>
          <Title />
          <Card
            title="This dashboard is the owner’s"
            note="Open the link that kalbur serve printed when it last started, or paste its token here."
          >
            <Form button="Open" onSubmit={(field) => Promise.resolve(signIn(field("token")))}>
              <input className="grow" name="token" type="password" aria-label="Owner’s token" required />
            </Form>
          </Card>
        </>
      )}
    </main>
  )
}

/** Takes the token out of the address, and so out of screenshots and bookmarks. */
function takeTokenFromLink(): void {
  if (!location.hash.startsWith("#owner=")) return
  signIn(location.hash)
  history.replaceState(null, "", location.pathname)
}

takeTokenFromLink()
addEventListener("hashchange", takeTokenFromLink)
createRoot(document.getElementById("root") as HTMLElement).render(<Dashboard />)
