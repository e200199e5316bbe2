// A worker thread, bundled to build/scorer-thread.mjs. It answers texts in the order sent.
import { on } from "node:events"
import { parentPort, workerData, type MessagePort } from "node:worker_threads"

import type { TextToScore } from "../../src/core/model/assessment"
import { loadScorer } from "./pack-folder"
import type { ThreadJob } from "./scorer-pool"

const port = parentPort as MessagePort
const texts = on(port, "message") as AsyncIterable<[TextToScore]>
const { pack, asked } = workerData as ThreadJob
const scorer = await loadScorer(pack)
const answer = {
  assessment: (input: TextToScore) => scorer.assess(input),
  reading: (input: TextToScore) => scorer.read(input),
  embedding: ({ text }: TextToScore) => scorer.embed(text),
}[asked]
for await (const [text] of texts) port.postMessage(await answer(text))
