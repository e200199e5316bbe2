import { useLiveQuery } from "dexie-react-hooks"
import { useState, type ReactElement } from "react"

import { DELIVERIES, type Draft, type Label, type Team } from "../../../labels/database"
import { draftForEditing, unfinishedDrafts } from "../../../labels/drafts"
import { deleteLabel } from "../../../labels/save"
import { LabelSearch } from "../../../labels/search"
import { ask } from "../../../messaging/messages"
import { useAction } from "../../use-action"
import { useLocale } from "../../use-locale"
import { Fault } from "../../fault"
import { PostForm } from "../form/post-form"
import { Receipt } from "../receipt"
import { useWords } from "../use-words"
import { FileButtons } from "./file-buttons"
import { LabelRow } from "./label-row"
import { useLabels, type Filter } from "./use-labels"

const PAGE = 30

export function MyLabels({ team }: { team: Team | null }): ReactElement {
  const words = useWords()
  const { lang } = useLocale()
  const { busy, fault, run } = useAction()
  const [search, setSearch] = useState(() => new LabelSearch())
  const [filter, setFilter] = useState<Filter>({ query: "", delivery: null, count: PAGE })
  const [editing, setEditing] = useState<{ draft: Draft; assigned?: boolean } | null>(null)
  const [imported, setImported] = useState<number | null>(null)
  const labels = useLabels(search, filter)
  const unfinished = useLiveQuery(unfinishedDrafts) ?? []

  const edit = (label: Label): void =>
    run(async () => setEditing({ draft: await draftForEditing(label), assigned: label.assigned }))
  async function remove({ key }: Label): Promise<void> {
    if (!confirm(words.confirmDelete)) return
    await deleteLabel(key)
    search.forget(key)
    void ask("sync", { data: {} })
  }
  function onImported(count: number): void {
    setImported(count)
    setSearch(new LabelSearch())
  }

  return (
    <>
      {editing && (
        <dialog
          className="card"
          aria-label={words.edit}
          ref={(dialog) => void (dialog?.open === false && dialog.showModal())}
          onClose={() => setEditing(null)}
        >
          <PostForm {...editing} onClose={() => setEditing(null)} />
        </dialog>
      )}
      {unfinished.length > 0 && (
        <section className="card">
          <h2>{words.unfinished}</h2>
          {unfinished.map((draft) => (
            <div key={draft.key} className="row">
              <p className="grow one-line" dir="auto">
                {draft.post.text || words.noText}
              </p>
              <button className="button" onClick={() => setEditing({ draft })}>
                {words.finish}
              </button>
            </div>
          ))}
        </section>
      )}
      <section className="card" aria-busy={busy}>
        <header className="row">
          <h2 className="grow">{words.labels}</h2>
          <FileButtons run={run} onImported={onImported} />
        </header>
        <Fault cause={fault} />
        {imported !== null && !busy && !fault && (
          <p role="status">{`${words.imported} ${imported.toLocaleString(lang)}`}</p>
        )}
        <Receipt team={team} />
        <div className="row">
          <input
            type="search"
            className="grow"
            aria-label={words.search}
            placeholder={words.search}
            value={filter.query}
            onFocus={() => void search.catchUp()}
            onChange={({ target }) => setFilter({ ...filter, query: target.value, count: PAGE })}
          />
          <select
            aria-label={words.show}
            onChange={({ target }) =>
              setFilter({ ...filter, delivery: DELIVERIES.find((name) => name === target.value) ?? null, count: PAGE })
            }
          >
            <option value="">{words.all}</option>
            {DELIVERIES.map((delivery) => (
              <option key={delivery} value={delivery}>
                {words[delivery]}
              </option>
            ))}
          </select>
        </div>
        {labels?.length === 0 && (
          <p className="quiet">{filter.query || filter.delivery ? words.noneFound : words.none}</p>
        )}
        <ul className="label-list" aria-label={words.labels}>
          {labels?.map((label) => (
            <LabelRow
              key={label.key}
              label={label}
              onEdit={() => edit(label)}
              onDelete={() => run(() => remove(label))}
            />
          ))}
        </ul>
        {labels?.length === filter.count && (
          <button className="button" onClick={() => setFilter({ ...filter, count: filter.count + PAGE })}>
            {words.more}
          </button>
        )}
      </section>
    </>
  )
}
