import { textGrams } from "../../src/core/features/character-grams"
import { termVectors, vocabularyOf } from "../../src/core/features/term-vectors"
import { lexiconBytes } from "../../src/core/model/lexicon"
import { fitLogisticRegression } from "../../src/core/learning/logistic-regression"
import { withRivalNames } from "../datasets/rivals"
import type { TrainerRow } from "./trainer-rows"

const PENALTY = 0.5

/** A row that names a party or politician is repeated with a rival's name, so that the name says nothing. */
export function fitLexicon(labelled: TrainerRow[]): Uint8Array {
  const rows = labelled.flatMap((row) =>
    [...new Set([row.text, withRivalNames(row.text)])].map((text) => ({ ...row, text })),
  )
  const documents = rows.map(({ text }) => textGrams(text))
  const vocabulary = vocabularyOf(documents, "tf-idf")
  const { weights } = fitLogisticRegression(
    termVectors(vocabulary, documents).map((vector, at) => ({
      ...vector,
      positive: rows[at]?.target ?? 0,
      offset: rows[at]?.offset,
    })),
    vocabulary.terms.map(() => PENALTY),
  )
  return lexiconBytes(vocabulary, weights)
}
