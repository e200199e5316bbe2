import { distanceToThreshold } from "../../src/core/model/assessment"
import type { Runtime } from "../../src/core/model/encoder"
import { readPack } from "../../src/core/model/pack"
import { Scorer } from "../../src/core/model/scorer"
import { fromPack, wasmRuntime } from "./pack-folder"

/** In log odds: more than the runtimes have been seen to differ. The benchmark shows by how much they do. */
const RUNTIME_MARGIN = 0.15

async function nativeRuntime(): Promise<Runtime> {
  const { InferenceSession, Tensor } = (await import("onnxruntime-node")).default
  return { Tensor, InferenceSession: { create: (model) => InferenceSession.create(model, { intraOpNumThreads: 1 }) } }
}

/**
 * Scores on the native runtime, which is several times faster than the extension's but rounds differently.
 * Where that could decide a badge, at any sensitivity, the extension's runtime gives the score.
 */
export function loadQuickScorer(folder: string): Promise<Pick<Scorer, "assess" | "embed">> {
  return fromPack(folder, async (read) => {
    const [pack, runtime] = await Promise.all([readPack(read), nativeRuntime()])
    const native = await Scorer.create(runtime, pack)
    let exact: Scorer | undefined
    return {
      embed: (text) => native.embed(text),
      async assess(input) {
        const assessment = await native.assess(input)
        if (assessment.score === null || distanceToThreshold(assessment) > RUNTIME_MARGIN) return assessment
        exact ??= await Scorer.create(wasmRuntime(), pack)
        return exact.assess(input)
      },
    }
  })
}
