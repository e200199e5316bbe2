import { groupBy } from "../../src/core/group-by"
import { logit, mean } from "../../src/core/metrics/probability"
import { LANGUAGES } from "../../src/core/text/languages"
import { foldedWords, TwinIndex } from "../../src/core/text/near-duplicates"
import { sample, type Example, type LabelledExample } from "../datasets/example"

/** A row as the Python trainer takes it. Rows with no target are for distillation only. */
export interface TrainerRow {
  text: string
  target: number | null
  claim: number | null
  /** Added to the logit while training, so that a collection's share of positives is not learnt as its topic. */
  offset: number
}

export const WEAK_TARGETS = { chatter: 0.03, checkedClaim: 0.85 }

export type TwinFilter = <T extends { text: string }>(examples: T[]) => T[]

export function withoutTwinsOf(texts: Iterable<string>): TwinFilter {
  const index = new TwinIndex(texts)
  return (examples) => examples.filter(({ text }) => foldedWords(text).length > 0 && !index.hasTwin(text))
}

export function perLanguage<T extends Example>(examples: T[], count: number): T[] {
  return LANGUAGES.flatMap((language) =>
    sample(
      examples.filter(({ lang }) => lang === language),
      count,
    ),
  )
}

/** One row for each example, in the same order. */
export function labelledRows(examples: LabelledExample[]): TrainerRow[] {
  const target = (example: LabelledExample): number => example.votes ?? Number(example.checkWorthy)
  // One imagined row of each class keeps the odds of a one-sided collection finite.
  const priorOdds = (rows: LabelledExample[]): number => logit(mean([...rows.map(target), 0, 1]))
  const overall = priorOdds(examples)
  const offsets = new Map(
    [...groupBy(examples, ({ collection }) => collection)].map(([name, rows]) => [name, priorOdds(rows) - overall]),
  )
  return examples.map((example) => ({
    text: example.text,
    target: target(example),
    claim: example.claim === undefined ? null : Number(example.claim),
    offset: offsets.get(example.collection) ?? 0,
  }))
}
