import { existsSync } from "node:fs"
import { cp, mkdir, readFile, writeFile } from "node:fs/promises"
import { join, resolve } from "node:path"

import * as z from "zod"

import { modelSchema, type Model } from "./model"

export const MODEL_FILE = "model.json"
const MODEL_FORMAT = 1
const PACK_FOLDER = "pack"

export interface SavedModel {
  method: string
  model: Model
}

/** The pack is copied in, since a regression is right only for the pack that it was fitted on. */
export async function saveModel(folder: string, { method, model }: SavedModel): Promise<void> {
  await mkdir(folder, { recursive: true })
  const copy = resolve(folder, PACK_FOLDER)
  if ("pack" in model && resolve(model.pack) !== copy) await cp(model.pack, copy, { recursive: true })
  const portable = "pack" in model ? { ...model, pack: PACK_FOLDER } : model
  await writeFile(join(folder, MODEL_FILE), JSON.stringify({ format: MODEL_FORMAT, method, model: portable }))
}

export async function loadModel(folder: string): Promise<SavedModel> {
  const file = join(folder, MODEL_FILE)
  if (!existsSync(file)) throw new Error(`${folder} has no ${MODEL_FILE}; for a model pack, use --pack`)
  try {
    const { method, model } = z
      .object({ format: z.literal(MODEL_FORMAT), method: z.string(), model: modelSchema })
      .parse(JSON.parse(await readFile(file, "utf8")))
    return { method, model: "pack" in model ? { ...model, pack: join(folder, PACK_FOLDER) } : model }
  } catch (cause) {
    throw new Error(`${file} is damaged, or comes from a later version of Kalbur`, { cause })
  }
}
