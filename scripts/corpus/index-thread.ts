// A worker thread, bundled to build/index-thread.mjs. It indexes posts while an import is still adding more.
import { setTimeout as sleep } from "node:timers/promises"
import { parentPort, receiveMessageOnPort, workerData, type MessagePort } from "node:worker_threads"

import type { IndexPlace } from "./engines/choose-engine"
import { SearchIndex } from "./search-index"

const POLL_MS = 25

const index = await SearchIndex.open(workerData as IndexPlace)
for (let ended = false; !ended;) {
  ended = receiveMessageOnPort(parentPort as MessagePort) !== undefined
  await index.feed()
  if (!ended) await sleep(POLL_MS)
}
await index.finish(0)
index.close()
