// Bundled by esbuild, not Plasmo, whose bundler breaks onnxruntime's dynamic import.
import { messageOf } from "../core/errors"
import type { TextToScore } from "../core/model/assessment"
import { BrowserScorer } from "./browser-scorer"
import type { WorkerMessage } from "./protocol"

const send = (message: WorkerMessage): void => postMessage(message)
const fail = (error: unknown): void => send({ type: "failed", cause: messageOf(error) })

BrowserScorer.load(new URLSearchParams(location.search).get("trial")).then((scorer) => {
  addEventListener("message", ({ data }: MessageEvent<TextToScore>) => {
    scorer.assess(data).then((assessment) => send({ type: "assessed", assessment }), fail)
  })
  send({ type: "ready" })
}, fail)
