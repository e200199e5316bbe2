import * as ort from "onnxruntime-web/wasm"

import { readPack } from "../core/model/pack"
import { Scorer } from "../core/model/scorer"

/** With fewer cores, a second thread fights the page for one and scoring gets slower. */
const CORES_FOR_TWO_THREADS = 4

/** Loads the runtime and the pack from the extension's own files, which lie beside the calling worker. */
export async function loadBrowserScorer(): Promise<Scorer> {
  const file = (path: string): string => new URL(path, location.href).href
  ort.env.wasm.numThreads = crossOriginIsolated && navigator.hardwareConcurrency >= CORES_FOR_TWO_THREADS ? 2 : 1
  ort.env.wasm.wasmPaths = { mjs: file("ort-wasm-simd-threaded.mjs"), wasm: file("ort-wasm-simd-threaded.wasm") }
  const pack = await readPack(async (path) => new Uint8Array(await (await fetch(file(`pack/${path}`))).arrayBuffer()))
  return Scorer.create(ort, pack)
}
