import { basename, join } from "node:path"

import { DataFolder } from "../datasets/data-folder"
import { readLabelledItems } from "../datasets/read-items"
import { BEHAVIOURS, TEST_TASKS, type Behaviour, type TaskName } from "../datasets/task-names"
import { Methods } from "../methods/methods"
import { methodNamed, type Method } from "../methods/names"
import { loadModel } from "../methods/saved-model"
import type { InputOptions } from "../tables/read-rows"
import { BEHAVIOUR_REPORTS } from "./behaviour"
import { unseenProblem, writeReport, type ExperimentOptions, type Section } from "./experiment"
import { figuresOf, meanPrecision, round, topicFigures } from "./figures"
import { Printer } from "./output"
import { DEFAULT_FOLDS, foldsOf, splitOf, taskProblem, withoutTestRows, type Problem } from "./problem"
import { runMethod, runOf, type Run } from "./run"
import { readRun, writeRun } from "./run-files"

export interface EvaluateOptions extends ExperimentOptions, InputOptions {
  task?: (TaskName | Behaviour)[]
  method?: string[]
  model?: string[]
  run?: string[]
  train?: string[]
  perTopic?: boolean
}

async function ownProblem(files: string[], options: EvaluateOptions, learns: boolean): Promise<Problem> {
  const items = await readLabelledItems(files, options)
  const title = files.map((file) => basename(file)).join(", ")
  if (!items.some(({ checkWorthy }) => checkWorthy)) throw new Error(`${title} has no check-worthy rows to test on`)
  const train = await readLabelledItems(options.train ?? [], options)
  const folds = options.folds ?? (learns && !options.train ? DEFAULT_FOLDS : 0)
  const problem = folds
    ? { name: `own-${folds}-fold`, title: `${title}, ${folds}-fold`, splits: foldsOf(items, folds) }
    : { name: "own", title, splits: [splitOf(() => train, items)] }
  return withoutTestRows({ ...problem, perTopic: false }, (item) => item.scoreVisible, "labelled with a score in view")
}

async function judge(given: Problem, compared: Method[], methods: Methods, options: EvaluateOptions): Promise<Section> {
  const { model: folders = [], run: runFiles = [], perTopic, writeRuns } = options
  const trained = folders.flatMap((folder) => [folder, join(folder, "pack")])
  const problem = unseenProblem({ ...given, perTopic: given.perTopic || !!perTopic }, compared, methods, trained)
  const runs: Run[] = []
  for (const method of compared) runs.push(await runMethod(method, problem, methods))
  for (const folder of folders) {
    const { model } = await loadModel(folder)
    runs.push(await runOf(basename(folder), problem, (lists) => methods.predict(model, lists)))
  }
  if (writeRuns) for (const run of runs) await writeRun(writeRuns, problem, run)
  for (const file of runFiles) runs.push(await readRun(file, problem))

  const rows = []
  for (const [at, run] of runs.entries()) {
    const alone = compared[at]?.kind === "pack" && (await runMethod(methodNamed("bert"), problem, methods))
    rows.push({
      ...figuresOf(problem.title, run, runs[0]),
      ...(alone && { encoderAlone: round(meanPrecision(alone)) }),
    })
    if (perTopic) rows.push(...topicFigures(problem.title, run))
  }
  return { problem, runs, tables: [{ title: problem.title, rows }] }
}

const isBehaviour = (name: string): name is Behaviour => name in BEHAVIOUR_REPORTS

export async function evaluate(files: string[], options: EvaluateOptions): Promise<void> {
  const onlyPack = !options.method && !options.model && !options.run
  const compared = (onlyPack ? ["pack"] : (options.method ?? [])).map(methodNamed)
  const everything = [...TEST_TASKS, ...(onlyPack && !options.encoder ? BEHAVIOURS : [])]
  const tasks = options.task ?? (files.length > 0 ? [] : everything)
  if (options.train && files.length === 0) throw new Error("--train needs a file of labels to test on as well")
  if (options.run && tasks.length + Math.sign(files.length) !== 1) {
    throw new Error("a run is for one set: name it with --task, or give a file of labels")
  }

  const [methods, print, data] = [new Methods(options), new Printer(options.format), new DataFolder(options.data)]
  const problems = tasks.flatMap((name) => (isBehaviour(name) ? [] : taskProblem(name, data, options.folds)))
  if (files.length > 0)
    problems.unshift(
      await ownProblem(
        files,
        options,
        compared.some((method) => methods.learns(method)),
      ),
    )
  const sections: Section[] = []
  for (const problem of problems) {
    const section = await judge(problem, compared, methods, options)
    for (const table of section.tables) print.table(table)
    sections.push(section)
  }
  for (const name of tasks.filter(isBehaviour)) {
    await BEHAVIOUR_REPORTS[name](data, (rows) => methods.readings.of(options.pack, rows), print)
  }
  await writeReport(options.report, sections)
}
