import { existsSync, readdirSync } from "node:fs"
import { join } from "node:path"

import { DataFolder } from "../datasets/data-folder"
import type { TaskName } from "../datasets/task-names"
import { Methods } from "../methods/methods"
import { ENGLISH_GROUPS, FEATURE_GROUPS, methodNamed } from "../methods/names"
import { unseenProblem, writeReport, type ExperimentOptions, type Section } from "./experiment"
import { compare, figuresOf, type Comparison } from "./figures"
import { Printer, type Table } from "./output"
import { taskProblem, type Problem } from "./problem"
import { runMethod, type Run } from "./run"
import { readRun, writeRun } from "./run-files"

export interface TablesOptions extends ExperimentOptions {
  task?: TaskName[]
  runs?: string
}

const PAPER_TASKS: TaskName[] = ["trclaim19", "ct21-ar", "ct20-en", "ct20-debates"]
/** The systems that the papers compare in each language, beside the encoder and the hybrid. */
const SYSTEMS: Partial<Record<string, string[]>> = {
  tr: ["bow-lr", "bow-lr-graded", "bow-svm", "bow-svm-graded"],
  ar: ["lr:we", "lr:tmd", "lr:bert+tmd", "lr:bert+we"],
  en: ["lr:we", "lr:ct+hw+pos+cs", "lr:bert+we", "lr:bert+ct+hw+pos", "lr:bert+ct+pos+cs"],
}
const SIGNIFICANCE = 0.05

/** The regression on every group that the rows have, then without each in turn. */
function ablation({ splits }: Problem): string[] {
  const rows = splits.flatMap(({ test }) => test)
  const groups = FEATURE_GROUPS.filter((group) =>
    group === "tmd" ? rows.some(({ metadata }) => metadata) : !ENGLISH_GROUPS.includes(group) || rows[0]?.lang === "en",
  )
  return [groups, ...groups.map((left) => groups.filter((group) => group !== left))].map((mix) => `lr:${mix.join("+")}`)
}

async function freshRuns(names: string[], given: Problem, methods: Methods, folder?: string): Promise<Run[]> {
  const compared = [...new Set(names)].map(methodNamed)
  const problem = unseenProblem(given, compared, methods)
  const runs: Run[] = []
  for (const method of compared) {
    console.error(`${problem.title}: ${method.name}`)
    const run = await runMethod(method, problem, methods)
    if (folder) await writeRun(folder, problem, run)
    runs.push(run)
  }
  return runs
}

async function storedRuns(folder: string, problem: Problem): Promise<Run[]> {
  const place = join(folder, problem.name)
  const names = existsSync(place) ? readdirSync(place).filter((name) => !name.startsWith(".")) : []
  if (names.length === 0) throw new Error(`${place} holds no runs; name the sets that have some with --task`)
  return Promise.all(names.sort().map((name) => readRun(join(place, name), problem)))
}

function verdict({ lead, p }: Comparison): string {
  return p >= SIGNIFICANCE ? "makes no measurable difference" : lead > 0 ? "helps" : "hurts"
}

export async function paperTables(options: TablesOptions): Promise<void> {
  const [methods, print, data] = [new Methods(options), new Printer(options.format), new DataFolder(options.data)]
  const sections: Section[] = []
  for (const name of options.task ?? PAPER_TASKS) {
    const problem = taskProblem(name, data, options.folds)
    const systems = ["bert", "hybrid", "pack", ...(SYSTEMS[problem.splits[0]?.test[0]?.lang ?? ""] ?? [])]
    const ablated = ablation(problem)
    const runs = options.runs
      ? await storedRuns(options.runs, problem)
      : await freshRuns([...systems, ...ablated], problem, methods, options.writeRuns)

    const named = (names: string[]): Run[] => names.flatMap((name) => runs.filter(({ method }) => method === name))
    const others = runs.filter(({ method }) => !systems.includes(method) && !ablated.includes(method))
    const tables: Table[] = []
    for (const [table, members] of Object.entries({
      systems: [...named(systems), ...others],
      ablation: named(ablated),
    })) {
      if (members.length === 0) continue
      const rows = members.map((run) => figuresOf(problem.title, run, members[0]))
      tables.push({ title: `${problem.title}, ${table}`, rows })
      print.table({ title: `${problem.title}, ${table}`, rows }, { table })
    }

    const section: Section = { problem, tables, runs: [...named(systems), ...others] }
    const [hybrid, bert] = named(["hybrid", "bert"])
    if (hybrid && bert) {
      const versus = compare(hybrid, bert)
      section.finding = `The hybrid ${verdict(versus)}: its lead in AP is ${versus.lead} (${versus.interval.join(" to ")}), p = ${versus.p}.`
      print.line(section.finding, { table: "hybrid", set: problem.title, verdict: verdict(versus), versus })
    }
    sections.push(section)
  }
  await writeReport(options.report, sections)
}
