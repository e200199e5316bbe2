import { spawnSync } from "node:child_process"
import { existsSync } from "node:fs"
import { join } from "node:path"

import { COMMAND, REFERENCE } from "../../paths"

const CASES = [
  ["trclaim19", "bow-lr"],
  ["trclaim19", "bow-svm"],
  ["trclaim19", "ngram-lr"],
  ["ct20-debates", "bow-lr"],
] as const

/** Times `kalbur eval` from start to exit: reading, removing leaks, training, ranking and the bootstrap. */
export function measure(): Promise<object> {
  const data = join(REFERENCE, "data")
  const experiments = (existsSync(data) ? CASES : []).map(([task, method]) => {
    const started = performance.now()
    const { status, stderr } = spawnSync(process.execPath, [
      COMMAND,
      "eval",
      "--data",
      data,
      "--task",
      task,
      "--method",
      method,
    ])
    if (status !== 0) throw new Error(stderr.toString())
    return { task, method, ms: Math.round(performance.now() - started) }
  })
  console.table(experiments)
  return Promise.resolve({ experiments })
}
