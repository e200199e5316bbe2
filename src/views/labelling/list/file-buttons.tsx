import type { ReactElement } from "react"

import { importLabels, labelsFile } from "../../../labels/files"
import { ask } from "../../../messaging/messages"
import { download } from "../../download"
import { FileButton } from "../../file-button"
import type { Action } from "../../use-action"
import { useWords } from "../use-words"

type Props = Pick<Action, "run">

async function save(purpose: "backup" | "team"): Promise<void> {
  const name = purpose === "team" ? "kalbur-labels" : "kalbur-private-backup"
  download(`${name}-${new Date().toISOString().slice(0, 10)}.jsonl`, await labelsFile(purpose))
}

export function ExportForTeam({ run }: Props): ReactElement {
  return (
    <button className="button" onClick={() => run(() => save("team"))}>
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
      <button className="button" onClick={() => run(() => save("backup"))}>
        {words.backUp}
      </button>
      <FileButton onFiles={([file]) => run(() => read(file))}>{words.import}</FileButton>
    </>
  )
}
