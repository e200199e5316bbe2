import { resolve } from "node:path"

import { isFlagged } from "../../src/core/model/assessment"
import { hybridOrder } from "../../src/core/model/hybrid"
import type { Item, LabelledItem } from "../datasets/item"
import { fineTunedPack, type Tuning } from "../train/fine-tune"
import { fitFeatures, placeScores, predictFeatures } from "./feature-regression"
import { fitLexical, predictLexical } from "./lexical"
import type { Model, ModelOf, Prediction } from "./model"
import { encoderNamed, needsPrediction, type Method } from "./names"
import { Readings } from "./readings"

export interface MethodOptions extends Tuning {
  pack: string
  threads: number
  /** Fine-tuned on the training rows, to stand in for the pack. */
  encoder?: string
  vectors?: string
}

/** Trains and applies the methods that `names.ts` lists. */
export class Methods {
  readonly readings: Readings

  constructor(private readonly options: MethodOptions) {
    this.readings = new Readings(options.threads)
  }

  learns({ kind }: Method): boolean {
    return (kind !== "pack" && kind !== "bert") || this.options.encoder !== undefined
  }

  /** The ready-made pack whose predictions the method uses, if any. */
  packBehind(method: Method): string | undefined {
    return needsPrediction(method) && !this.options.encoder ? this.options.pack : undefined
  }

  async fit(method: Method, items: LabelledItem[]): Promise<Model> {
    if (this.learns(method) && new Set(items.map(({ checkWorthy }) => checkWorthy)).size < 2) {
      throw new Error(`${method.name} needs both check-worthy and other rows to train on`)
    }
    const { encoder, vectors } = this.options
    const pack =
      encoder && needsPrediction(method)
        ? await fineTunedPack(encoderNamed(encoder), false, items, this.options)
        : this.options.pack
    switch (method.kind) {
      case "pack":
      case "bert":
        return { kind: method.kind, pack }
      case "encoder":
        return { kind: "bert", pack: await fineTunedPack(method.encoder, method.graded, items, this.options) }
      case "features": {
        const sources = { groups: method.groups, pack, vectors: vectors && resolve(vectors) }
        return fitFeatures(sources, method.kept, items, this.readings)
      }
      default:
        return fitLexical(method.kind, method.graded, items)
    }
  }

  /** A hybrid orders each list by itself. The predictions come in the order of the lists' items. */
  async predict(model: Model, lists: Item[][]): Promise<Prediction[]> {
    switch (model.kind) {
      case "pack":
      case "bert":
        return this.predictWithPack(model, lists)
      case "features":
        return predictFeatures(model, lists, this.readings)
      default:
        return predictLexical(model, lists.flat())
    }
  }

  private async predictWithPack({ kind, pack }: ModelOf<"pack" | "bert">, lists: Item[][]): Promise<Prediction[]> {
    const known = await this.readings.of(pack, lists.flat())
    return lists.flatMap((list) => {
      const rows = known
        .splice(0, list.length)
        .map(({ assessment }, at) => ({ text: list[at]?.text ?? "", assessment }))
      const places = placeScores(kind === "pack" ? hybridOrder(rows) : [])
      return rows.map((row) => {
        const probability = row.assessment.score ?? 0
        return { score: places.get(row) ?? probability, probability, flagged: isFlagged(row.assessment, "balanced") }
      })
    })
  }
}
