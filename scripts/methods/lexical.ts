import { textGrams } from "../../src/core/features/character-grams"
import { termVectors, vocabularyOf, type Term } from "../../src/core/features/term-vectors"
import { stems } from "../../src/core/features/words"
import { mean, sigmoid } from "../../src/core/metrics/probability"
import { fitLogisticRegression, predictLogit } from "../../src/core/learning/logistic-regression"
import { fitSvm, svmMargin } from "../../src/core/learning/svm"
import { cleanText } from "../../src/core/text/clean"
import { gradeOf, TOP_GRADE, type Item, type LabelledItem } from "../datasets/item"
import type { ModelOf, Prediction } from "./model"

type Kind = "bow-lr" | "bow-svm" | "ngram-lr"

/** A kernel machine's time grows with the square of its rows. */
const MOST_SVM_ROWS = 50_000

const termsOf = (kind: Kind, items: Item[]): Term[][] =>
  items.map((item) => (kind === "ngram-lr" ? textGrams(cleanText(item.text)) : stems(item)))

/** Graded labels make one yes-or-no question for each step of the scale, and the answers' mean is the expected grade. */
function questions(items: LabelledItem[], graded: boolean): boolean[][] {
  if (!graded) return [items.map(({ checkWorthy }) => checkWorthy)]
  return Array.from({ length: TOP_GRADE }, (_, below) => items.map((item) => Math.round(gradeOf(item)) > below))
}

export function fitLexical(kind: Kind, graded: boolean, items: LabelledItem[]): ModelOf<Kind> {
  if (kind === "bow-svm" && items.length > MOST_SVM_ROWS) {
    throw new Error(`bow-svm takes at most ${MOST_SVM_ROWS.toLocaleString("en")} training rows; use bow-lr`)
  }
  const documents = termsOf(kind, items)
  const vocabulary = vocabularyOf(documents, kind === "ngram-lr" ? "tf-idf" : "counts")
  const rows = termVectors(vocabulary, documents)
  const tables = questions(items, graded).map((answers) => rows.map((row, at) => ({ ...row, positive: !!answers[at] })))
  if (kind === "bow-svm")
    return { kind, vocabulary, steps: tables.map((table) => fitSvm(table, vocabulary.terms.length)) }
  const penalties = vocabulary.terms.map(() => 1)
  return { kind, vocabulary, steps: tables.map((table) => fitLogisticRegression(table, penalties)) }
}

export function predictLexical(model: ModelOf<Kind>, items: Item[]): Prediction[] {
  const rows = termVectors(model.vocabulary, termsOf(model.kind, items))
  if (model.kind === "bow-svm") {
    const margins = model.steps.map(svmMargin)
    return rows.map((row) => mean(margins.map((margin) => margin(row)))).map((score) => ({ score, flagged: score > 0 }))
  }
  return rows
    .map(({ features, positions }) => mean(model.steps.map((step) => sigmoid(predictLogit(step, features, positions)))))
    .map((score) => ({ score, probability: score, flagged: score >= 0.5 }))
}
