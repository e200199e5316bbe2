import { existsSync } from "node:fs"
import { readFile } from "node:fs/promises"
import { join } from "node:path"

import * as ort from "onnxruntime-web"

import { messageOf } from "../../src/core/errors"
import type { Runtime } from "../../src/core/model/encoder"
import { readManifest, type ReadPackFile } from "../../src/core/model/pack"
import { Scorer } from "../../src/core/model/scorer"

/** The extension's own runtime, so that scores here equal the scores there. */
export function wasmRuntime(): Runtime {
  ort.env.wasm.numThreads = 1
  return ort
}

export function packFilesIn(folder: string): ReadPackFile {
  return (path) => readFile(join(folder, path))
}

export async function fromPack<T>(folder: string, load: (read: ReadPackFile) => Promise<T>): Promise<T> {
  if (!existsSync(folder)) throw new Error(`${folder}: there is no such model pack`)
  try {
    return await load(packFilesIn(folder))
  } catch (cause) {
    throw new Error(`${folder}: ${messageOf(cause)}`, { cause })
  }
}

export function loadScorer(folder: string): Promise<Scorer> {
  return fromPack(folder, (read) => Scorer.load(wasmRuntime(), read))
}

/** A pack's id, without the cost of loading it. */
export async function packIdOf(folder: string): Promise<string> {
  return (await fromPack(folder, readManifest)).id
}
