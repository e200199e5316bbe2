import { writeFile } from "node:fs/promises"
import { join } from "node:path"

import { groupBy } from "../../src/core/group-by"
import { averagePrecision } from "../../src/core/metrics/ranking"
import { Encoder, weighed, type Encoding } from "../../src/core/model/encoder"
import {
  LEXICON_FILE,
  MANIFEST_FILE,
  PACK_FILES,
  PACK_FORMAT,
  readEncoderFiles,
  sha256,
} from "../../src/core/model/pack"
import { rankerFeatures } from "../../src/core/model/hybrid"
import { lot, type Example, type LabelledExample } from "../datasets/example"
import { Progress } from "../terminal/progress"
import { packFilesIn, wasmRuntime } from "../score/pack-folder"
import { calibrate } from "./calibrate"
import { fitLexicon } from "./fit-lexicon"
import { fitRanker } from "./fit-ranker"
import type { TrainingData } from "./training-data"

const RANDOM_FOLDS = 3

async function encodeAll<T extends Example>(encoder: Encoder, examples: T[]): Promise<(T & Encoding)[]> {
  const progress = new Progress("Calibrating on")
  const encoded: (T & Encoding)[] = []
  for (const example of examples) {
    encoded.push({ ...example, ...(await encoder.encode(example.text)) })
    progress.tick()
  }
  progress.clear()
  return encoded
}

export interface HeldOutResult {
  collection: string
  rows: number
  averagePrecision: number
}

function heldOutResults(rows: (LabelledExample & { score: number })[]): HeldOutResult[] {
  return [...groupBy(rows, ({ collection }) => collection)].map(([collection, members]) => {
    const ranked = members.sort((a, b) => b.score - a.score)
    return {
      collection,
      rows: ranked.length,
      averagePrecision: averagePrecision(ranked.map(({ checkWorthy }) => checkWorthy)),
    }
  })
}

/** Adds lexicon, calibration, ranker and checksums to an exported encoder, measuring it on the runtime that ships. */
export async function finishPack(folder: string, data: TrainingData, recipe: object): Promise<HeldOutResult[]> {
  const read = packFilesIn(folder)
  const write = (file: string, content: object): Promise<void> =>
    writeFile(join(folder, file), `${JSON.stringify(content, null, 2)}\n`)
  const lexicon = data.lexiconRows && fitLexicon(data.lexiconRows)
  if (lexicon) await writeFile(join(folder, LEXICON_FILE), lexicon)
  const encoder = await Encoder.create(wasmRuntime(), { ...(await readEncoderFiles(read)), lexicon })
  const encoded = await encodeAll(encoder, data.heldOut)
  const calibration = calibrate(encoded, await encodeAll(encoder, data.everyday))
  await write(PACK_FILES.calibration, calibration)

  const heldOut = encoded.map((row) => {
    const { intercept = 0, ...slopes } = calibration[row.lang] ?? { slope: 1 }
    return { ...row, score: weighed(slopes, row) + intercept }
  })
  const results = heldOutResults(heldOut)
  const rankerRows = heldOut.map(({ score, wordVector, checkWorthy, collection, text }) => {
    // Leaving out whole collections asks whether the word weights carry over to new topics.
    const fold = results.length >= RANDOM_FOLDS ? collection : String(Math.floor(lot(`fold ${text}`) * RANDOM_FOLDS))
    return { features: rankerFeatures(score, wordVector), positive: checkWorthy, fold }
  })
  await write(PACK_FILES.ranker, fitRanker(rankerRows))

  const checksums = await Promise.all(
    [...Object.values(PACK_FILES), ...(lexicon ? [LEXICON_FILE] : [])].map(
      async (path) => [path, await sha256(await read(path))] as const,
    ),
  )
  await write(MANIFEST_FILE, { format: PACK_FORMAT, recipe, sha256: Object.fromEntries(checksums) })
  return results
}
