import { existsSync, readdirSync } from "node:fs"
import { join } from "node:path"

import { MANIFEST_FILE } from "../../src/core/model/pack"
import { DEFAULT_DATA } from "../datasets/default-folder"
import { DataFolder } from "../datasets/data-folder"
import type { LabelledItem } from "../datasets/item"
import { withoutLeaks } from "../datasets/leaks"
import { readLabelledItems } from "../datasets/read-items"
import type { TaskName } from "../datasets/task-names"
import { TASKS, type Task } from "../datasets/tasks"
import { Methods, type MethodOptions } from "../methods/methods"
import { encoderNamed, methodNamed, type Method } from "../methods/names"
import { MODEL_FILE, saveModel } from "../methods/saved-model"
import type { InputOptions } from "../tables/read-rows"
import { fineTuningData } from "./fine-tune"
import { DEFAULT_VOCABULARY, makePack } from "./make-pack"
import { ownSplit } from "./own-labels"
import { recordTrainedTexts } from "./trained-texts"
import { pooledTrainingData } from "./training-data"

export interface TrainOptions extends InputOptions, MethodOptions {
  method: string
  /** True stands for the default folder. */
  data?: string | true
  task?: TaskName
  out: string
  work?: string
  layers: number
  vocabulary?: number
  student?: string
}

const STARTING_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

async function trainPack(
  method: Method,
  items: LabelledItem[],
  options: TrainOptions,
  pooled?: DataFolder,
): Promise<void> {
  const { out, work, epochs, seed, student, vocabulary = DEFAULT_VOCABULARY } = options
  const whole = method.kind === "encoder"
  const encoder = whole ? method.encoder : encoderNamed(options.encoder ?? STARTING_ENCODER)
  const data = pooled ? pooledTrainingData(pooled, ownSplit(items)) : fineTuningData(items, !whole || method.graded)
  const recipe = { encoder, layers: whole ? null : options.layers, vocabulary, epochs, seed, student }
  for (const result of await makePack(data, recipe, out, work)) console.log(JSON.stringify(result))
  console.error(`The pack is in ${out}.`)
}

async function trainModel(method: Method, items: LabelledItem[], options: TrainOptions): Promise<void> {
  const { out } = options
  await saveModel(out, { method: method.name, model: await new Methods(options).fit(method, items) })
  recordTrainedTexts(
    out,
    items.map(({ text }) => text),
  )
  console.error(`The model is in ${out}. Use it with "kalbur predict" or "kalbur eval --model".`)
}

function withoutTestSplit(items: LabelledItem[]): LabelledItem[] {
  const kept = items.filter(({ forTesting }) => !forTesting)
  if (kept.length < items.length)
    console.error(`Left ${items.length - kept.length} rows of the test split for "kalbur eval"`)
  return kept
}

export async function train(files: string[], options: TrainOptions): Promise<void> {
  const { out, task, data } = options
  const method = methodNamed(options.method)
  const makesPack = method.kind === "pack" || method.kind === "encoder"
  if (files.length === 0 && !data && !task)
    throw new Error("nothing to train on: give files of labels, --data, or both")
  if (data && !task && method.kind !== "pack") {
    throw new Error(`only the method pack pools the public collections; choose one for ${method.name} with --task`)
  }
  if (options.student && (!data || task))
    throw new Error("--student refines a pack on the pooled collections: add --data")
  if (
    existsSync(out) &&
    readdirSync(out).length > 0 &&
    !existsSync(join(out, makesPack ? MANIFEST_FILE : MODEL_FILE))
  ) {
    throw new Error(`${out} holds other files; choose a new folder, or a ${makesPack ? "pack" : "model"} to replace`)
  }

  const folder = new DataFolder(typeof data === "string" ? data : DEFAULT_DATA)
  const own = withoutTestSplit(await readLabelledItems(files, options))
  const published: Task | undefined = task && TASKS[task]
  const items = published ? withoutLeaks([...published.train(folder), ...own], published.test?.(folder) ?? []) : own
  if (makesPack) await trainPack(method, items, options, data && !task ? folder : undefined)
  else await trainModel(method, items, options)
}
