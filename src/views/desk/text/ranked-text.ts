import { create } from "zustand"

import { madeId } from "../../../core/claims/tidy-claim"
import type { DeskPost } from "../../../core/desk/story"
import type { Assessment, TextToScore } from "../../../core/model/assessment"
import { languageSample, MOST_TEXT_CHARACTERS, sentencesOf, type Sentence } from "../../../core/text/sentences"
import { deskJob } from "../../../desk/client"
import type { Selection } from "../../../desk/selection"
import { ScoringClient } from "../../../inference/scoring-client"
import { attempt } from "../toast"

interface RankedText extends Selection {
  /** Null until every sentence has its score. */
  scored: DeskPost[] | null
  done: number
  total: number
}

/** In memory alone: the text is gone when the desk is closed. */
export const useRankedText = create<RankedText>(() => ({ text: "", url: null, scored: null, done: 0, total: 0 }))

const scoring = new ScoringClient()
let latestRun = 0

/** Not marked as visible, and asked for one at a time, so that badges go first. */
const assess = (input: TextToScore): Promise<Assessment> =>
  new Promise((resolve) => scoring.request(input, false, resolve))

async function score({ text: whole, url }: Selection, run: number): Promise<void> {
  const idOf = ({ text, speaker }: Sentence): string => madeId({ text, publisher: `${url} ${speaker}` })
  const sentences = [...new Map(sentencesOf(whole).map((sentence) => [idOf(sentence), sentence]))]
  useRankedText.setState({ total: sentences.length })
  const lang = await deskJob("language", languageSample(whole))
  const scored: DeskPost[] = []
  for (const [at, [id, { text, speaker = null }]] of sentences.entries()) {
    const assessment = await assess({ text, lang })
    if (run !== latestRun) return
    useRankedText.setState({ done: at + 1 })
    if (assessment.score === null && assessment.reason === "model-fault") throw new Error("the model could not run")
    if (assessment.score === null) continue
    const source = { url, author: speaker, postedAt: null, seenAt: Date.now(), reach: null }
    scored.push({ id, text, ...source, translated: false, excerpt: assessment.partial, assessment })
  }
  useRankedText.setState({ scored })
}

export async function rankText(selection: Selection): Promise<void> {
  const run = ++latestRun
  // The user may have chosen another pack since the last text.
  scoring.emptyCache()
  useRankedText.setState({ ...selection, scored: null, done: 0, total: 0 })
  if (selection.text.length <= MOST_TEXT_CHARACTERS) await attempt(() => score(selection, run))
}
