// The stock setup, behind the same messages as Kalbur's worker.
import type { TextToScore } from "../../../src/core/model/assessment"

interface Transformers {
  env: {
    allowRemoteModels: boolean
    useBrowserCache: boolean
    localModelPath: string
    backends: { onnx: { wasm: object } }
  }
  pipeline(task: string, model: string): Promise<(text: string) => Promise<unknown>>
}

const here = new URL(".", location.href).href
const transformers = (await import(`${here}transformers.min.js`)) as Transformers
Object.assign(transformers.env, { allowRemoteModels: false, useBrowserCache: false, localModelPath: here })
// Its threads start from blobs, which an extension's security policy forbids.
Object.assign(transformers.env.backends.onnx.wasm, { wasmPaths: here, numThreads: 1 })

const classify = await transformers.pipeline("text-classification", "model")
addEventListener("message", ({ data }: MessageEvent<TextToScore>) => {
  classify(data.text).then((assessment) => postMessage({ type: "assessed", assessment }), reportError)
})
postMessage({ type: "ready" })
