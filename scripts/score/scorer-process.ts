// A child process, bundled to build/scorer-process.mjs. It answers texts in the order sent.
import { on } from "node:events"

import { messageOf } from "../../src/core/errors"
import type { TextToScore } from "../../src/core/model/assessment"
import { loadScorer } from "./pack-folder"
import { loadQuickScorer } from "./quick-scorer"
import type { Answers, Reply, ScoringJob } from "./scorer-pool"

const texts = on(process, "message") as AsyncIterable<[TextToScore]>
const { pack, asked, exact, sensitivity = "balanced" } = JSON.parse(process.argv[2] ?? "") as ScoringJob
const send = (reply: Reply): unknown => process.send?.(reply)

async function load(): Promise<(input: TextToScore) => Promise<Answers[keyof Answers]>> {
  if (asked === "reading") {
    const scorer = await loadScorer(pack)
    return (input) => scorer.read(input)
  }
  const scorer = await (exact ? loadScorer(pack) : loadQuickScorer(pack, sensitivity))
  return (input) => (asked === "assessment" ? scorer.assess(input) : scorer.embed(input.text))
}

try {
  const answer = await load()
  for await (const [text] of texts) send({ answer: await answer(text) })
} catch (error) {
  send({ fault: messageOf(error) })
}
