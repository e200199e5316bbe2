import { cp, mkdir, rm, writeFile } from "node:fs/promises"
import { join, resolve } from "node:path"

import { lot } from "../datasets/example"
import { CACHE } from "../paths"
import { runProgram } from "../run-program"
import { loadScorer } from "../score/pack-folder"
import { finishPack, type HeldOutResult } from "./finish-pack"
import { modelCard } from "./model-card"
import { PYTHON_SOURCE, trainerPython } from "./python-environment"
import { recordTrainedTexts } from "./trained-texts"
import { labelledRows } from "./trainer-rows"
import type { TrainingData } from "./training-data"

export interface PackRecipe {
  encoder: string
  /** Null keeps the fine-tuned encoder whole and alone, with no student and no lexicon. */
  layers: number | null
  vocabulary: number
  epochs: number
  seed: number
  /** The folder of a pack to refine, in place of a newly distilled student. */
  student?: string
}

export const DEFAULT_VOCABULARY = 60_000
const MAX_TOKENS = 128
const CARD_FILE = "README.md"

/** Each output has its own work folder, so that the same command finds its checkpoints again. */
const workFolderFor = (out: string): string => join(CACHE, "training", lot(resolve(out)).toFixed(8).slice(2))

export async function makePack(
  data: TrainingData,
  { encoder, layers, vocabulary, epochs, seed, student }: PackRecipe,
  out: string,
  work = workFolderFor(out),
): Promise<HeldOutResult[]> {
  const { rows, heldOut, refining } = data
  const labelled = rows.filter(({ target }) => target !== null).length
  console.error(`${labelled} labelled rows, ${rows.length - labelled} unlabelled, ${heldOut.length} held out`)

  const draft = join(work, "draft-pack")
  const from = student && (await loadScorer(student)).packId
  const recipe = { encoder, layers, vocabulary, epochs, max_tokens: MAX_TOKENS, seed, from_pack: from }
  await rm(draft, { recursive: true, force: true })
  await mkdir(work, { recursive: true, mode: 0o700 })
  await mkdir(draft)
  const job = { recipe, rows, held_out: labelledRows(heldOut), refining, student: student && resolve(student) }
  const jobFile = join(work, "job.json")
  await writeFile(jobFile, JSON.stringify(job), { mode: 0o600 })
  console.error(`Checkpoints go to ${work}; run the same command to resume.`)
  try {
    await runProgram("the trainer", await trainerPython(), [join(PYTHON_SOURCE, "train.py"), work, draft])
  } finally {
    // It holds the posts' texts, and a resumed run writes it again.
    await rm(jobFile)
  }

  const results = await finishPack(draft, layers === null ? { ...data, lexiconRows: undefined } : data, recipe)
  const refined = refining ? [refining.rows, ...refining.paraphrases].flat() : []
  recordTrainedTexts(
    draft,
    [...rows, ...refined, ...data.own].map(({ text }) => text),
  )
  await writeFile(join(draft, CARD_FILE), modelCard(encoder, Boolean(refining), results))
  await cp(draft, out, { recursive: true })
  return results
}
