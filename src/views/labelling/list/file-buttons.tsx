import type { ReactElement } from "react"

import { backupFile, importLabels, teamFile } from "../../../labels/files"
import { ask } from "../../../messaging/messages"
import { download } from "../../download"
import { FileButton } from "../../file-button"
import type { Action } from "../../use-action"
import { useWords } from "../use-words"

type Props = Pick<Action, "run">

async function save(name: string, content: Promise<Blob>): Promise<void> {
  download(`${name}-${new Date().toISOString().slice(0, 10)}.jsonl`, await content)
}

export function ExportForTeam({ run }: Props): ReactElement {
  return (
    <button className="button" onClick={() => run(() => save("kalbur-labels", teamFile()))}>
      {useWords().exportForTeam}
    </button>
  )
}

export function FileButtons({ run, onImported }: Props & { onImported: (count: number) => void }): ReactElement {
  const words = useWords()
  async function read(file: File): Promise<void> {
    onImported(await importLabels(file))
    void navigator.storage.persist()
    void ask("sync", { data: {} })
  }
  return (
    <>
      <ExportForTeam run={run} />
      <button className="button" onClick={() => run(() => save("kalbur-private-backup", backupFile()))}>
        {words.backUp}
      </button>
      <FileButton onFiles={([file]) => run(() => read(file))}>{words.import}</FileButton>
    </>
  )
}
