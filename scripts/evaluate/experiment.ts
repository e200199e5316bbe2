import { writeFile } from "node:fs/promises"

import type { MethodOptions, Methods } from "../methods/methods"
import type { Method } from "../methods/names"
import { trainedOn } from "../train/trained-texts"
import type { Format, Table } from "./output"
import { withoutTestRows, type Problem } from "./problem"
import type { Run } from "./run"

export interface ExperimentOptions extends MethodOptions {
  data: string
  folds?: number
  format?: Format
  writeRuns?: string
  report?: string
}

export interface Section {
  problem: Problem
  tables: Table[]
  /** Those that the report plots. The first one's worst errors are listed. */
  runs: Run[]
  finding?: string
}

/** Without the test rows that a ready-made pack or model among those compared has trained on. */
export function unseenProblem(problem: Problem, compared: Method[], methods: Methods, folders: string[] = []): Problem {
  const packs = compared.flatMap((method) => methods.packBehind(method) ?? [])
  const records = [...new Set([...packs, ...folders])].map(trainedOn)
  return withoutTestRows(problem, (item) => records.some((seen) => seen(item)), "that the model trained on")
}

export async function writeReport(file: string | undefined, sections: Section[]): Promise<void> {
  if (!file) return
  await writeFile(file, (await import("./report")).reportPage(sections))
  console.error(`The report is in ${file}.`)
}
