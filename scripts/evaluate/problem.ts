import { groupBy } from "../../src/core/group-by"
import type { DataFolder } from "../datasets/data-folder"
import { lot } from "../datasets/example"
import type { LabelledItem } from "../datasets/item"
import { withoutLeaks } from "../datasets/leaks"
import type { TaskName } from "../datasets/task-names"
import { TASKS, type Task } from "../datasets/tasks"

export interface Split {
  /** Worked out once, and only for a method that learns. */
  train(): LabelledItem[]
  test: LabelledItem[]
}

/** Rows to judge methods on: one split, or one for each fold. */
export interface Problem {
  name: string
  title: string
  splits: Split[]
  perTopic: boolean
  /** Run files come one to a topic, as for the debates. */
  filePerTopic?: boolean
}

export const DEFAULT_FOLDS = 5

export function splitOf(train: () => LabelledItem[], test: LabelledItem[]): Split {
  let rows: LabelledItem[] | undefined
  return { train: () => (rows ??= withoutLeaks(train(), test)), test }
}

/** Deals whole groups, each to the fold that has the fewest rows so far. */
export function foldsOf(items: LabelledItem[], count: number): Split[] {
  const groups = [...groupBy(items, ({ group }) => group)].map(([name, rows]) => ({ rows, order: lot(`fold ${name}`) }))
  if (groups.length < count) throw new Error(`${count} folds need ${count} claims or more; there are ${groups.length}`)
  const folds = Array.from({ length: count }, (): LabelledItem[] => [])
  for (const { rows } of groups.sort((a, b) => b.rows.length - a.rows.length || a.order - b.order)) {
    const smallest = folds.reduce((a, b) => (b.length < a.length ? b : a))
    for (const row of rows) smallest.push(row)
  }
  // A fold with nothing to find would count as an AP of 0, whatever the method.
  if (folds.some((rows) => !rows.some(({ checkWorthy }) => checkWorthy))) {
    throw new Error(`one of ${count} folds has no check-worthy row; use fewer --folds, or label more claims`)
  }
  return folds.map((test) => splitOf(() => items, test))
}

/** With `folds`, the training rows are cross-validated and the test set is left alone. */
export function taskProblem(name: TaskName, data: DataFolder, folds?: number): Problem {
  const { title, train, test, folded = train, perTopic = false }: Task = TASKS[name]
  const common = { name, perTopic, filePerTopic: perTopic }
  if (test && !folds) return { ...common, title, splits: [splitOf(() => train(data), test(data))] }
  const count = folds ?? DEFAULT_FOLDS
  return {
    ...common,
    name: `${name}-${count}-fold`,
    title: `${title}, ${count}-fold`,
    splits: foldsOf(folded(data), count),
  }
}

/** Takes out the test rows that cannot judge a model fairly, and says so. */
export function withoutTestRows(problem: Problem, unfair: (item: LabelledItem) => unknown, why: string): Problem {
  const splits = problem.splits.map((split) => ({ ...split, test: split.test.filter((item) => !unfair(item)) }))
  const [before = [], after = []] = [problem.splits, splits].map((all) => all.flatMap(({ test }) => test))
  if (after.length === before.length) return problem
  if (!after.some(({ checkWorthy }) => checkWorthy)) {
    throw new Error(`${problem.title} has no check-worthy rows to test on, other than those ${why}`)
  }
  console.error(`${problem.title}: not testing on ${before.length - after.length} of ${before.length} rows ${why}`)
  return { ...problem, splits }
}
