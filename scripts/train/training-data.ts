import { logit, mean } from "../../src/core/metrics/probability"
import { LANGUAGES } from "../../src/core/text/languages"
import { foldedWords, TwinIndex } from "../../src/core/text/near-duplicates"
import type { DataFolder } from "../datasets/data-folder"
import { sample, type Example, type LabelledExample } from "../datasets/example"
import { claimBusterSentences, labelledTweets, type Split } from "../datasets/labelled"
import { testTexts } from "../datasets/test-sets"
import { CHATTER, checkedClaims, everydayTweets } from "../datasets/unlabelled"

/** A row as the Python trainer takes it. Rows with no target are for distillation only. */
export interface TrainerRow {
  text: string
  target: number | null
  claim: number | null
  /** Added to the logit while training, so that a collection's share of positives is not learnt as its topic. */
  offset: number
}

export interface TrainingData {
  rows: TrainerRow[]
  /** Labelled rows that the encoder never trains on: for calibration and the ranker. */
  heldOut: LabelledExample[]
  /** Unlabelled rows that the encoder never trains on: they bound how much of a timeline is flagged. */
  everyday: Example[]
}

const CLAIMBUSTER_ROWS = 4000
const WEAK_ROWS_PER_LANGUAGE = 800
const WEAK_TARGETS = { chatter: 0.03, checkedClaim: 0.85 }
const DISTILLATION_ROWS_PER_LANGUAGE = 13000

function withoutTwinsOf(texts: Iterable<string>): <T extends Example>(examples: T[]) => T[] {
  const index = new TwinIndex(texts)
  return (examples) => examples.filter(({ text }) => foldedWords(text).length > 0 && !index.hasTwin(text))
}

function perLanguage<T extends Example>(examples: T[], count: number): T[] {
  return LANGUAGES.flatMap((language) =>
    sample(
      examples.filter(({ lang }) => lang === language),
      count,
    ),
  )
}

export function labelledRows(examples: LabelledExample[]): TrainerRow[] {
  const target = (example: LabelledExample): number => example.votes ?? Number(example.checkWorthy)
  // One imagined row of each class keeps the odds of a one-sided collection finite.
  const priorOdds = (rows: LabelledExample[]): number => logit(mean([...rows.map(target), 0, 1]))
  const overall = priorOdds(examples)
  return [...new Set(examples.map(({ collection }) => collection))].flatMap((name) => {
    const members = examples.filter(({ collection }) => collection === name)
    const offset = priorOdds(members) - overall
    return members.map((example) => ({
      text: example.text,
      target: target(example),
      claim: example.claim === undefined ? null : Number(example.claim),
      offset,
    }))
  })
}

function rowsWithTarget(examples: Example[], target: number | null): TrainerRow[] {
  return examples.map(({ text }) => ({ text, target, claim: null, offset: 0 }))
}

export function ownTrainingData({ train, heldOut }: Split): TrainingData {
  const unseen = withoutTwinsOf(heldOut.map(({ text }) => text))(train)
  if (unseen.length === 0) throw new Error("every row is a near copy of a held-out row, so none is left to train on")
  return { rows: labelledRows(unseen), heldOut, everyday: [] }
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

  const sentences = unseen(claimBusterSentences(data))
  const claims = unseen(checkedClaims(data))
  const unlabelled = unseen(everyday.train)
  const chatter = unlabelled.filter(({ collection }) => CHATTER.has(collection))
  const taught = [
    ...labelledRows([...unseen([...tweets.train, ...own.train]), ...sample(sentences, CLAIMBUSTER_ROWS)]),
    ...rowsWithTarget(perLanguage(chatter, WEAK_ROWS_PER_LANGUAGE), WEAK_TARGETS.chatter),
    ...rowsWithTarget(perLanguage(claims, WEAK_ROWS_PER_LANGUAGE), WEAK_TARGETS.checkedClaim),
  ]
  const taughtTexts = new Set(taught.map(({ text }) => text))
  const distilled = [...claims, ...perLanguage(unlabelled, DISTILLATION_ROWS_PER_LANGUAGE)].filter(
    ({ text }) => !taughtTexts.has(text),
  )
  return { rows: [...taught, ...rowsWithTarget(distilled, null)], heldOut, everyday: untested(everyday.heldOut) }
}
