import { barX, ruleX, text } from "@observablehq/plot"
import { useDeferredValue, useState, type ReactElement } from "react"

import type { Rationales } from "../core/campaign/owner-api"
import { Fault } from "../views/fault"
import { Chart } from "./chart"
import { send, useServer } from "./owner-client"
import { Card, counted, Form, Table } from "./parts"

function Groups({ groups }: Pick<Rationales, "groups">): ReactElement {
  const label = ({ count, texts }: Rationales["groups"][number]): string =>
    `${counted(count)} (${texts} ${texts === 1 ? "text" : "texts"})`
  return (
    <Chart
      label={groups.map((each) => `${each.group}: ${label(each)}`).join("; ")}
      options={{
        height: 26 * groups.length + 8,
        marginTop: 4,
        marginBottom: 4,
        marginLeft: 200,
        marginRight: 120,
        x: { axis: null },
        y: {
          label: null,
          type: "band",
          tickSize: 0,
          domain: groups.map(({ group }) => group),
          tickFormat: (name: string) => name.replace(/^(.{27}).{2,}/u, "$1…"),
        },
        marks: [
          barX(groups, { y: "group", x: "count", fill: "var(--accent)" }),
          text(groups, { y: "group", x: "count", text: label, textAnchor: "start", dx: 6 }),
          ruleX([0]),
        ],
      }}
    />
  )
}

export function RationalesPage(): ReactElement {
  const [search, setSearch] = useState("")
  const [chosen, setChosen] = useState<string[]>([])
  const { data, fault } = useServer<Rationales>(`rationales?search=${encodeURIComponent(useDeferredValue(search))}`)
  if (!data) return <Fault cause={fault} />
  const { groups, texts, distinctTexts } = data

  async function merge(group: string): Promise<void> {
    if (chosen.length === 0) throw new Error("Tick the texts to merge first.")
    await send("rationale-groups", { keys: chosen, group })
    setChosen([])
  }

  return (
    <>
      <Card
        title="Rationale groups"
        note="How often each reason was given for “check-worthy”. A public export has these names, and never the texts."
      >
        {groups.length === 0 ? <p>No texts are grouped yet.</p> : <Groups groups={groups} />}
      </Card>
      <Card
        title="Rationale texts"
        note={`${counted(texts.length)} of ${counted(distinctTexts)} are shown, the ungrouped first. Texts that differ only in case, accents or punctuation are one.`}
      >
        <Form button={`Merge ${chosen.length} into the group`} onSubmit={(field) => merge(field("group"))}>
          <label className="field grow">
            Search
            <input type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
          </label>
          <label className="field grow">
            Group (empty to ungroup)
            <input name="group" list="groups" dir="auto" maxLength={100} autoComplete="off" />
          </label>
          <datalist id="groups">
            {groups.map(({ group }) => (
              <option key={group} value={group} />
            ))}
          </datalist>
        </Form>
        <Fault cause={fault} />
        <Table
          headings={["Text", "Uses", "Group"]}
          rows={texts.map(({ key, text, count, group }) => [
            <label className="wraps">
              <input
                type="checkbox"
                checked={chosen.includes(key)}
                onChange={({ target }) =>
                  setChosen(target.checked ? [...chosen, key] : chosen.filter((other) => other !== key))
                }
              />{" "}
              <bdi>{text}</bdi>
            </label>,
            counted(count),
            <bdi>{group}</bdi>,
          ])}
        />
      </Card>
    </>
  )
}
