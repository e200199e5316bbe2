import { sigmoid } from "../../src/core/metrics/probability"
import { descending, topThenRest } from "../../src/core/model/hybrid"
import { fitLogisticRegression, predictLogit } from "../../src/core/learning/logistic-regression"
import { sample } from "../datasets/example"
import type { Item, LabelledItem } from "../datasets/item"
import { trainedOn } from "../train/trained-texts"
import { featureRows, type FeatureSources } from "./feature-groups"
import type { ModelOf, Prediction } from "./model"
import { ENGLISH_GROUPS } from "./names"
import type { Readings } from "./readings"

const FEWEST_UNSEEN_OF_EACH_ANSWER = 10
/** Each row costs a pass of the encoder, and in the debates 99 of 100 are noes. */
const MOST_NOES_PER_YES = 10

const answering = (items: LabelledItem[], answer: boolean): LabelledItem[] =>
  items.filter(({ checkWorthy }) => checkWorthy === answer)

const warned = new WeakSet<LabelledItem[]>()

/** On rows that the encoder trained on, the regression would learn only to copy it. */
function unseenBy(pack: string, items: LabelledItem[]): LabelledItem[] {
  const seen = trainedOn(pack)
  const unseen = items.filter((item) => !seen(item))
  const enough = [true, false].every((answer) => answering(unseen, answer).length >= FEWEST_UNSEEN_OF_EACH_ANSWER)
  if (enough || unseen.length === items.length) return unseen
  if (!warned.has(items))
    console.error("The pack trained on these training rows, so regressions will trust it too much.")
  warned.add(items)
  return items
}

export async function fitFeatures(
  sources: FeatureSources,
  kept: number,
  items: LabelledItem[],
  readings: Readings,
): Promise<ModelOf<"features">> {
  const english = sources.groups.filter((group) => ENGLISH_GROUPS.includes(group))
  if (english.length > 0 && !items.some(({ lang }) => lang === "en")) {
    throw new Error(`the features ${english.join(", ")} are for English, and no training row is in English`)
  }
  const usable = sources.groups.includes("bert") ? unseenBy(sources.pack, items) : items
  const [yeses, noes] = [answering(usable, true), answering(usable, false)]
  const chosen = [...yeses, ...sample(noes, MOST_NOES_PER_YES * yeses.length)]

  const rows = await featureRows(chosen, sources, readings)
  const { weights, intercept } = fitLogisticRegression(
    rows.map((features, at) => ({ features, positive: at < yeses.length })),
    rows.reduce((a, b) => (b.length > a.length ? b : a)).map(() => 1),
  )
  const keptShareOfNoes = (chosen.length - yeses.length) / noes.length
  return {
    kind: "features",
    ...sources,
    kept,
    regression: { weights, intercept: intercept + Math.log(keptShareOfNoes) },
  }
}

/** Scores that give back an order. */
export function placeScores<T>(ordered: T[]): Map<T, number> {
  return new Map(ordered.map((row, at) => [row, 1 - at / ordered.length]))
}

export async function predictFeatures(
  model: ModelOf<"features">,
  lists: Item[][],
  readings: Readings,
): Promise<Prediction[]> {
  const features = (await featureRows(lists.flat(), model, readings)).values()
  return lists.flatMap((list) => {
    const rows = list.map(({ text }) => {
      const row = features.next().value ?? []
      // A hybrid's first feature is the encoder's logit.
      return { text, encoder: row[0] ?? 0, probability: sigmoid(predictLogit(model.regression, row)) }
    })
    const hybrid = topThenRest(
      rows,
      model.kept,
      descending((row) => row.encoder),
      descending((row) => row.probability),
    )
    const places = placeScores(model.kept > 0 ? hybrid : [])
    return rows.map((row) => {
      const { probability } = row
      return { score: places.get(row) ?? probability, probability, flagged: probability >= 0.5 }
    })
  })
}
