import { createHash } from "node:crypto"
import { existsSync } from "node:fs"
import { rename, rm } from "node:fs/promises"
import { join } from "node:path"

import type { LabelledItem } from "../datasets/item"
import { CACHE } from "../paths"
import { DEFAULT_VOCABULARY, makePack } from "./make-pack"
import { ownSplit } from "./own-labels"
import { ownTrainingData, type TrainingData } from "./training-data"

export interface Tuning {
  epochs: number
  seed: number
}

export function fineTuningData(items: LabelledItem[], graded: boolean): TrainingData {
  const { train, heldOut } = ownSplit(items)
  return ownTrainingData({ train: graded ? train : train.map((row) => ({ ...row, votes: undefined })), heldOut })
}

/** A full-depth pack for an experiment. It stays in the cache, for every method and later run with the same rows. */
export async function fineTunedPack(
  encoder: string,
  graded: boolean,
  items: LabelledItem[],
  { epochs, seed }: Tuning,
): Promise<string> {
  const data = fineTuningData(items, graded)
  const recipe = { encoder, layers: null, vocabulary: DEFAULT_VOCABULARY, epochs, seed }
  const name = createHash("sha256")
    .update(JSON.stringify([recipe, data]))
    .digest("hex")
    .slice(0, 16)
  const pack = join(CACHE, "fine-tuned", name)
  if (!existsSync(pack)) {
    const work = `${pack}-work`
    await makePack(data, recipe, join(work, "pack"), work)
    await rename(join(work, "pack"), pack)
    await rm(work, { recursive: true })
  }
  return pack
}
