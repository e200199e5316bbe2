import { useLiveQuery } from "dexie-react-hooks"
import { useState, type ReactElement } from "react"

import { importArchive } from "../../../archive/import-archive"
import { archiveStore } from "../../../archive/store"
import { askForSite, subscribe, subscriptionAddress } from "../../../archive/subscriptions"
import { FileButton } from "../../file-button"
import { useAction } from "../../use-action"
import { useDeskStrings } from "../use-desk-strings"
import { ArchiveList } from "./archive-list"

/** Imports, follows and lists the claim lists that posts are matched against. Its styles are in archives.css. */
export function Archives(): ReactElement {
  const strings = useDeskStrings()
  const archives = useLiveQuery(() => archiveStore.archives.reverse().toArray()) ?? []
  const { busy, fault, run } = useAction()
  const [notices, setNotices] = useState<string[]>([])
  const [address, setAddress] = useState("")

  async function importFiles(files: File[]): Promise<void> {
    setNotices([])
    const faults: string[] = []
    for (const file of files) {
      await importArchive(file).then(
        (more) => setNotices((earlier) => [...earlier, ...more]),
        ({ message }: Error) => faults.push(message),
      )
    }
    if (faults.length > 0) throw new Error(faults.join("\n"))
  }

  async function follow(): Promise<void> {
    const url = subscriptionAddress(address)
    if (!url) throw new Error(strings.badAddress)
    if (!(await askForSite(url))) throw new Error(strings.siteRefused)
    setNotices(await subscribe(url))
    setAddress("")
  }

  return (
    <section className="archives">
      <h2>{strings.archivesTitle}</h2>
      <p className="quiet">{strings.archivesLead}</p>
      {archives.length > 0 && <ArchiveList archives={archives} />}
      <div className="archive-source">
        <FileButton multiple onFiles={(files) => run(() => importFiles(files))}>
          {strings.importFile}
        </FileButton>
        <p className="quiet">{strings.importFormats}</p>
      </div>
      <form
        className="archive-source"
        onSubmit={(event) => {
          event.preventDefault()
          if (!busy) run(follow)
        }}
      >
        <label htmlFor="archive-address">{strings.address}</label>
        <div>
          <input
            id="archive-address"
            dir="ltr"
            inputMode="url"
            placeholder="https://"
            required
            value={address}
            onChange={({ target }) => setAddress(target.value)}
          />
          <button className="button">{strings.subscribe}</button>
        </div>
        <p className="quiet">{strings.subscribeHint}</p>
      </form>
      <div role="status">
        {busy && <p className="quiet">{strings.importing}</p>}
        {[...(fault ? [fault] : []), ...notices].map((notice) => (
          <p key={notice} className="notice">
            {notice === fault && <b>{strings.importFailed} </b>}
            <bdi>{notice}</bdi>
          </p>
        ))}
      </div>
    </section>
  )
}
