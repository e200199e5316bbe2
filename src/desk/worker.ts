// Bundled by esbuild. It groups and matches posts, apart from the worker that badges wait for.
import { ArchiveIndex } from "../archive/archive-index"
import { onArchivesChanged } from "../archive/store"
import { messageOf } from "../core/errors"
import { cleanText } from "../core/text/clean"
import { identifyLanguage } from "../core/text/identify-language"
import { Embedder } from "./embedder"
import type { DeskCall, DeskJobs, DeskReply, DeskWorkerMessage } from "./protocol"
import { Recorder } from "./recorder"
import { onStoriesChanged } from "./store"

/** Longer than the scoring worker waits, since a large archive takes seconds to load again. */
const IDLE_MS = 15 * 60_000

const send = (message: DeskWorkerMessage): void => postMessage(message)
const embedder = new Embedder()
let recorder: Recorder | undefined
let fault: string | undefined
let lastCall = Date.now()

function openArchives(): ArchiveIndex {
  const index = new ArchiveIndex(embedder)
  fault = undefined
  index.complete().catch((error: unknown) => (fault = messageOf(error)))
  return index
}

let archives = openArchives()

onArchivesChanged(() => {
  archives.close()
  archives = openArchives()
})

// Posts that were wiped must leave memory too.
onStoriesChanged((change) => {
  if (change !== "all") return
  recorder = undefined
  embedder.forget()
})

const jobs: DeskJobs = {
  record: (post) => (recorder ??= new Recorder((text) => embedder.embed(text))).record(post),
  match({ text, ...options }) {
    embedder.giveWay()
    return archives.match(text, options)
  },
  progress: () => Promise.resolve({ ...archives.progress(), fault }),
  language: (text) => Promise.resolve(identifyLanguage(cleanText(text))),
}

addEventListener("message", ({ data: { id, name, data } }: MessageEvent<DeskCall & { id: number }>) => {
  lastCall = Date.now()
  jobs[name](data as never).then(
    (value) => send({ id, reply: { value } as DeskReply }),
    (error: unknown) => send({ id, reply: { fault: messageOf(error) } }),
  )
})

setInterval(() => {
  const { done, total } = archives.progress()
  if ((done === total || fault) && Date.now() - lastCall > IDLE_MS) send("idle")
}, IDLE_MS / 5)
