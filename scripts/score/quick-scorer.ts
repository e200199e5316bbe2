import { logit, sigmoid } from "../../src/core/metrics/probability"
import { distanceToThreshold, type Scored, type Sensitivity } from "../../src/core/model/assessment"
import type { Runtime } from "../../src/core/model/encoder"
import { readPack } from "../../src/core/model/pack"
import { Scorer } from "../../src/core/model/scorer"
import { fromPack, wasmRuntime } from "./pack-folder"

/** In log odds: more than the runtimes have been seen to differ. The benchmark shows by how much they do. */
const RUNTIME_MARGIN = 0.2

const isClose = (scored: Scored, sensitivity: Sensitivity): boolean =>
  distanceToThreshold(scored, sensitivity) < RUNTIME_MARGIN

async function nativeRuntime(): Promise<Runtime> {
  const { InferenceSession, Tensor } = (await import("onnxruntime-node")).default
  return { Tensor, InferenceSession: { create: (model) => InferenceSession.create(model, { intraOpNumThreads: 1 }) } }
}

/**
 * Scores on the native runtime, which is several times faster than the extension's but rounds differently.
 * Where that could decide a badge, the extension's runtime settles it.
 */
export function loadQuickScorer(folder: string, sensitivity: Sensitivity): Promise<Pick<Scorer, "assess" | "embed">> {
  return fromPack(folder, async (read) => {
    const [pack, runtime] = await Promise.all([readPack(read), nativeRuntime()])
    const native = await Scorer.create(runtime, pack)
    let exact: Scorer | undefined
    return {
      embed: (text) => native.embed(text),
      async assess(input) {
        const quick = await native.assess(input)
        if (quick.score === null || !(isClose(quick, "balanced") || isClose(quick, sensitivity))) return quick
        exact ??= await Scorer.create(wasmRuntime(), pack)
        const settled = await exact.assess(input)
        if (settled.score === null || isClose(quick, "balanced")) return settled
        // A score must not depend on the sensitivity, so here the threshold moves in its place.
        return { ...quick, threshold: sigmoid(logit(quick.threshold) + logit(quick.score) - logit(settled.score)) }
      },
    }
  })
}
