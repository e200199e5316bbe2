import type { ReactElement } from "react"

import { refresh } from "../../../archive/import-archive"
import { removeArchive, type Archive } from "../../../archive/store"
import { deskJob } from "../../../desk/client"
import type { JobValue } from "../../../desk/protocol"
import { formatPercent } from "../../../i18n/locale"
import { Fault } from "../../fault"
import { useAction } from "../../use-action"
import { useLocale } from "../../use-locale"
import { usePolled } from "../../use-polled"
import { formatTime } from "../format"
import { Icon, IconButton } from "../icon"
import { useDeskStrings } from "../use-desk-strings"

const readProgress = (): Promise<JobValue<"progress">> =>
  deskJob("progress", null).catch(({ message }: Error) => ({ done: 0, total: 0, fault: message }))

function Indexing(): ReactElement {
  const strings = useDeskStrings()
  const locale = useLocale()
  const { done = 0, total = 0, fault } = usePolled(readProgress) ?? {}
  if (fault) return <Fault lead={strings.matchingFailed} cause={fault} />
  if (total > 0 && done === total) return <p className="quiet">{strings.indexed}</p>
  return (
    <div className="indexing">
      <label htmlFor="indexing">{strings.indexing}</label>
      <span>{formatPercent(Math.floor((100 * done) / (total || 1)) / 100, locale)}</span>
      <progress id="indexing" value={done} max={total || 1} />
      <p className="quiet">{strings.indexingHint}</p>
    </div>
  )
}

function ArchiveItem({ archive }: { archive: Archive }): ReactElement {
  const strings = useDeskStrings()
  const locale = useLocale()
  const { busy, fault, run } = useAction()
  const { id, name, count, updatedAt, url } = archive
  return (
    <li>
      <Icon name="archive" />
      <div>
        <bdi>{name}</bdi>
        <p className="quiet">
          {strings.claims(count)}
          <br />
          {busy ? strings.importing : strings.updated(formatTime(updatedAt, locale))}
        </p>
      </div>
      {url && <IconButton icon="refresh" label={strings.refresh(name)} onClick={() => run(() => refresh(archive))} />}
      <IconButton icon="close" label={strings.remove(name)} onClick={() => run(() => removeArchive(id))} />
      <Fault cause={fault} />
      <Fault lead={strings.refreshFailed} cause={archive.fault} />
    </li>
  )
}

export function ArchiveList({ archives }: { archives: Archive[] }): ReactElement {
  return (
    <>
      <ul>
        {archives.map((archive) => (
          <ArchiveItem key={archive.id} archive={archive} />
        ))}
      </ul>
      <Indexing />
    </>
  )
}
