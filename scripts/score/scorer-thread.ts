// A worker thread, bundled to build/scorer-thread.mjs. It answers texts in the order sent.
import { on } from "node:events"
import { parentPort, workerData, type MessagePort } from "node:worker_threads"

import type { TextToScore } from "../../src/core/model/assessment"
import { loadScorer } from "./pack-folder"

const port = parentPort as MessagePort
const texts = on(port, "message") as AsyncIterable<[TextToScore]>
const scorer = await loadScorer(workerData as string)
for await (const [text] of texts) port.postMessage(await scorer.assess(text))
