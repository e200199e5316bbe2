import { useState } from "react"

import { messageOf } from "../core/errors"

export interface Action {
  busy: boolean
  /** Why the last task failed. */
  fault: string | null
  run: (task: () => Promise<unknown>) => void
}

/** Runs what a button asks for, and keeps its failure to be shown. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false)
  const [fault, setFault] = useState<string | null>(null)
  function run(task: () => Promise<unknown>): void {
    setBusy(true)
    setFault(null)
    void task()
      .catch((error: unknown) => setFault(messageOf(error)))
      .finally(() => setBusy(false))
  }
  return { busy, fault, run }
}
