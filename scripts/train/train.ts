import { existsSync, readdirSync } from "node:fs"
import { cp, mkdir, rm, writeFile } from "node:fs/promises"
import { join, resolve } from "node:path"

import { MANIFEST_FILE } from "../../src/core/model/pack"
import { DataFolder } from "../datasets/data-folder"
import { lot } from "../datasets/example"
import { CACHE } from "../paths"
import { runProgram } from "../run-program"
import type { InputOptions } from "../tables/read-rows"
import { finishPack } from "./finish-pack"
import { modelCard } from "./model-card"
import { ownLabels } from "./own-labels"
import { PYTHON_SOURCE, trainerPython } from "./python-environment"
import { labelledRows, ownTrainingData, pooledTrainingData } from "./training-data"

export interface TrainOptions extends InputOptions {
  data?: string
  out: string
  work?: string
  encoder: string
  layers: number
  vocabulary: number
  epochs: number
  seed: number
}

const MAX_TOKENS = 128
const CARD_FILE = "README.md"

export async function train(files: string[], options: TrainOptions): Promise<void> {
  const { out, encoder, layers, vocabulary, epochs, seed } = options
  if (files.length === 0 && !options.data) throw new Error("nothing to train on: give files of labels, --data, or both")
  if (existsSync(out) && readdirSync(out).length > 0 && !existsSync(join(out, MANIFEST_FILE))) {
    throw new Error(`${out} holds other files; choose a new folder, or a pack to replace`)
  }

  const own = await ownLabels(files, options)
  const data = options.data ? pooledTrainingData(new DataFolder(options.data), own) : ownTrainingData(own)
  const labelled = data.rows.filter(({ target }) => target !== null).length
  console.error(`${labelled} labelled rows, ${data.rows.length - labelled} unlabelled, ${data.heldOut.length} held out`)

  // Each output has its own work folder, so that the same command finds its checkpoints again.
  const work = options.work ?? join(CACHE, "training", lot(resolve(out)).toFixed(8).slice(2))
  const draft = join(work, "draft-pack")
  const recipe = { encoder, layers, vocabulary, epochs, max_tokens: MAX_TOKENS, seed }
  await rm(draft, { recursive: true, force: true })
  await mkdir(draft, { recursive: true })
  await writeFile(
    join(work, "job.json"),
    JSON.stringify({ recipe, rows: data.rows, held_out: labelledRows(data.heldOut) }),
  )
  console.error(`Checkpoints go to ${work}; run the same command to resume.`)
  await runProgram("the trainer", await trainerPython(), [join(PYTHON_SOURCE, "train.py"), work, draft])

  const results = await finishPack(draft, data, recipe)
  await writeFile(join(draft, CARD_FILE), modelCard(encoder, Boolean(options.data), results))
  await cp(draft, out, { recursive: true })
  for (const result of results) console.log(JSON.stringify(result))
  console.error(`The pack is in ${out}.`)
}
