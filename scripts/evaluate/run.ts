import { groupBy } from "../../src/core/group-by"
import { descending } from "../../src/core/model/hybrid"
import type { Item, LabelledItem } from "../datasets/item"
import type { Methods } from "../methods/methods"
import type { Prediction } from "../methods/model"
import type { Method } from "../methods/names"
import type { Problem, Split } from "./problem"

export interface Ranked<Row extends Item = LabelledItem> extends Prediction {
  item: Row
  text: string
}

/** One system's answer to a problem: each topic's or fold's rows, best first. */
export interface Run {
  method: string
  lists: Ranked[][]
}

export function listsOf<Row extends Item>(items: Row[], perTopic: boolean): Row[][] {
  return [...groupBy(items, ({ topic }) => (perTopic ? topic : "")).values()]
}

/** Takes the predictions in the order of the lists' items. */
export function rankLists<Row extends Item>(lists: Row[][], predictions: Prediction[]): Ranked<Row>[][] {
  let at = 0
  return lists.map((list) =>
    list
      .map((item) => ({ ...(predictions[at++] as Prediction), item, text: item.text }))
      .sort(descending(({ score }) => score)),
  )
}

export async function runOf(
  method: string,
  problem: Problem,
  predict: (lists: LabelledItem[][], split: Split) => Promise<Prediction[]> | Prediction[],
): Promise<Run> {
  const ranked: Ranked[][] = []
  for (const split of problem.splits) {
    const lists = listsOf(split.test, problem.perTopic)
    ranked.push(...rankLists(lists, await predict(lists, split)))
  }
  return { method, lists: ranked }
}

export function runMethod(method: Method, problem: Problem, methods: Methods): Promise<Run> {
  return runOf(method.name, problem, async (lists, split) => {
    const model = await methods.fit(method, methods.learns(method) ? split.train() : [])
    return methods.predict(model, lists)
  })
}
