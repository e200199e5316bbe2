// Bundled by esbuild, not Plasmo, whose bundler breaks onnxruntime's dynamic import.
import { messageOf } from "../core/errors"
import type { TextToScore } from "../core/model/assessment"
import { BrowserScorer } from "./browser-scorer"
import { READINGS_CHANNEL, type SharedReading, type WorkerJob, type WorkerMessage } from "./protocol"

const send = (message: WorkerMessage): void => postMessage(message)
const fail = (error: unknown): void => send({ type: "failed", cause: messageOf(error) })

const trialFolder = new URLSearchParams(location.search).get("trial")
const readings = new BroadcastChannel(READINGS_CHANNEL)

async function assess(scorers: BrowserScorer, input: TextToScore): Promise<void> {
  const scorer = scorers.scorerFor(input)
  const reading = await scorer.read(input)
  send({ type: "assessed", assessment: reading.assessment })
  const embedding = scorer === scorers.shipped && !trialFolder ? reading.embedding : null
  readings.postMessage({ text: input.text, embedding } satisfies SharedReading)
}

async function embed({ shipped }: BrowserScorer, { text }: TextToScore): Promise<void> {
  send({ type: "embedded", embedding: await shipped.embed(text) })
}

BrowserScorer.load(trialFolder).then((scorers) => {
  addEventListener(
    "message",
    ({ data }: MessageEvent<WorkerJob>) => void (data.embed ? embed : assess)(scorers, data).catch(fail),
  )
  send({ type: "ready", packFault: scorers.packFault })
}, fail)
