import { readItems } from "../datasets/read-items"
import { Methods, type MethodOptions } from "../methods/methods"
import { loadModel } from "../methods/saved-model"
import type { InputOptions } from "../tables/read-rows"
import { listsOf, rankLists } from "./run"
import { runLine } from "./run-files"

export interface PredictOptions extends InputOptions, MethodOptions {
  model?: string
  format: "jsonl" | "run"
}

export async function predict(file: string, options: PredictOptions): Promise<void> {
  const { method, model } = options.model
    ? await loadModel(options.model)
    : { method: "pack", model: { kind: "pack" as const, pack: options.pack } }
  const lists = listsOf(await readItems(file, options), true)
  for (const list of rankLists(lists, await new Methods(options).predict(model, lists))) {
    for (const [at, row] of list.entries()) {
      const { item, score, probability, flagged } = row
      const fields = { topic: item.topic, rank: at + 1, id: item.id, score, probability, flagged }
      process.stdout.write(options.format === "run" ? runLine(row, method) : `${JSON.stringify(fields)}\n`)
    }
  }
}
