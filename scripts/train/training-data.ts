import { mean } from "../../src/core/metrics/probability"
import { isLanguage } from "../../src/core/text/languages"
import type { DataFolder } from "../datasets/data-folder"
import { sample, type Example, type LabelledExample } from "../datasets/example"
import { claimBusterSentences, labelledTweets, type Split } from "../datasets/labelled"
import { testTexts } from "../datasets/test-sets"
import { CHATTER, checkedClaims, everydayTweets } from "../datasets/unlabelled"
import { refiningData, type RefiningData } from "./refining-data"
import type { RefiningRow } from "./refining-row"
import { labelledRows, perLanguage, WEAK_TARGETS, withoutTwinsOf, type TrainerRow } from "./trainer-rows"

export interface TrainingData {
  rows: TrainerRow[]
  /** Labelled rows that the encoder never trains on: for calibration and the ranker. */
  heldOut: LabelledExample[]
  /** Unlabelled rows that the encoder never trains on: they bound how much of a timeline is flagged. */
  everyday: Example[]
  /** All of the user's rows. Those that were held out, and their near copies, cannot test the pack either. */
  own: Example[]
  /** For the character n-gram model, where the pack is to have one. */
  lexiconRows?: TrainerRow[]
  /** For the last stage, which needs the public collections. */
  refining?: RefiningData
}

const CLAIMBUSTER_ROWS = 4000
const WEAK_ROWS_PER_LANGUAGE = 800
const DISTILLATION_ROWS_PER_LANGUAGE = 13000

function rowsWithTarget(examples: Example[], target: number | null): TrainerRow[] {
  return examples.map(({ text }) => ({ text, target, claim: null, offset: 0 }))
}

/** Each post that has a label or a grade, once, with the mean of the two. A label outweighs a grade two to one. */
function judgedPosts(rows: RefiningRow[]): TrainerRow[] {
  return [...new Set(rows)].flatMap(({ text, target, grade, domain, offset }) => {
    const views = [target, target, grade].filter((view) => view !== null)
    return isLanguage(domain) && views.length > 0 ? { text, target: mean(views), claim: null, offset } : []
  })
}

export function ownTrainingData({ train, heldOut }: Split): TrainingData {
  const unseen = withoutTwinsOf(heldOut.map(({ text }) => text))(train)
  if (unseen.length === 0) throw new Error("every row is a near copy of a held-out row, so none is left to train on")
  const rows = labelledRows(unseen)
  return { rows, heldOut, own: [...train, ...heldOut], everyday: [], lexiconRows: rows }
}

/** Pools the public collections and the user's own labels, less every twin of a test row or of a held-out row. */
export function pooledTrainingData(data: DataFolder, own: Split = { train: [], heldOut: [] }): TrainingData {
  const tweets = labelledTweets(data)
  const everyday = everydayTweets(data)
  const tests = testTexts(data)
  const untested = withoutTwinsOf(tests)
  const heldOut = untested([...tweets.heldOut, ...own.heldOut])
  const unseen = withoutTwinsOf([
    ...tests,
    ...[...heldOut, ...everyday.heldOut, ...everyday.report].map(({ text }) => text),
  ])

  const labelled = unseen([...tweets.train, ...own.train])
  const sentences = unseen(claimBusterSentences(data))
  const claims = unseen(checkedClaims(data))
  const unlabelled = unseen(everyday.train)
  const chatter = unlabelled.filter(({ collection }) => CHATTER.has(collection))
  const taught = [
    ...labelledRows([...labelled, ...sample(sentences, CLAIMBUSTER_ROWS)]),
    ...rowsWithTarget(perLanguage(chatter, WEAK_ROWS_PER_LANGUAGE), WEAK_TARGETS.chatter),
    ...rowsWithTarget(perLanguage(claims, WEAK_ROWS_PER_LANGUAGE), WEAK_TARGETS.checkedClaim),
  ]
  const taughtTexts = new Set(taught.map(({ text }) => text))
  const distilled = [...claims, ...perLanguage(unlabelled, DISTILLATION_ROWS_PER_LANGUAGE)].filter(
    ({ text }) => !taughtTexts.has(text),
  )
  const refining = refiningData(data, { tweets: labelled, sentences, claims, chatter, unlabelled, unseen })
  return {
    rows: [...taught, ...rowsWithTarget(distilled, null)],
    heldOut,
    own: [...own.train, ...own.heldOut],
    everyday: untested(everyday.heldOut),
    lexiconRows: judgedPosts(refining.rows),
    refining,
  }
}
