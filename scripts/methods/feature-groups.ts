import type { GrammarFeatures } from "../../src/core/features/grammar"
import { metadataFeatures } from "../../src/core/features/metadata"
import { TOPICS } from "../../src/core/features/word-lists"
import { contentWords, plainWords, type Passage } from "../../src/core/features/words"
import { logit, mean } from "../../src/core/metrics/probability"
import { cosine } from "../../src/core/model/vectors"
import type { Item } from "../datasets/item"
import type { FeatureGroup } from "./names"
import type { Readings } from "./readings"
import { readWordVectors } from "./word-vector-file"

export interface FeatureSources {
  groups: FeatureGroup[]
  pack: string
  vectors?: string
}

/** For a text on which the pack abstains. */
const LOWEST_SCORE = 0.001
const TOPIC_PASSAGES = Object.values(TOPICS).map((text) => ({ text, lang: "en" }))

/** Each passage's mean word vector, from the user's file or else from the pack. */
async function meanVectors(
  passages: Passage[],
  wordsOf: (passage: Passage) => string[],
  { pack, vectors }: FeatureSources,
  readings: Readings,
): Promise<number[][]> {
  if (!vectors) return (await readings.of(pack, passages)).map(({ wordVector }) => [...(wordVector ?? [])])
  const documents = passages.map(wordsOf)
  const table = await readWordVectors(vectors, new Set(documents.flat()))
  return documents.map((words) => {
    const found = words.map((word) => table.get(word)).filter((vector) => vector !== undefined)
    return found[0]?.map((_, at) => mean(found.map((vector) => vector[at] ?? 0))) ?? []
  })
}

const parsed = new WeakMap<Item, GrammarFeatures>()

async function grammar(items: Item[], part: keyof GrammarFeatures): Promise<number[][]> {
  const { grammarFeatures } = await import("../../src/core/features/grammar")
  return items.map((item) => {
    if (!parsed.has(item)) parsed.set(item, grammarFeatures(item.lang === "en" ? item.text : ""))
    return parsed.get(item)?.[part] ?? []
  })
}

type Extractor = (items: Item[], sources: FeatureSources, readings: Readings) => Promise<number[][]>

const EXTRACTORS: Record<FeatureGroup, Extractor> = {
  bert: async (items, { pack }, readings) =>
    (await readings.of(pack, items)).map(({ assessment }) => [logit(assessment.score ?? LOWEST_SCORE)]),
  async ct(items, sources, readings) {
    const vectors = await meanVectors([...TOPIC_PASSAGES, ...items], contentWords, sources, readings)
    const topics = vectors.splice(0, TOPIC_PASSAGES.length)
    return vectors.map((vector, at) => topics.map((topic) => (items[at]?.lang === "en" ? cosine(vector, topic) : 0)))
  },
  hw: (items) => grammar(items, "listed"),
  pos: (items) => grammar(items, "partsOfSpeech"),
  cs: (items) => grammar(items, "degrees"),
  tmd: (items) => Promise.resolve(items.map(({ text, metadata }) => metadataFeatures(text, metadata))),
  we: (items, sources, readings) => meanVectors(items, plainWords, sources, readings),
}

/** The word embedding comes last, so that a text without one is a shorter row, as good as one ending in zeros. */
export async function featureRows(items: Item[], sources: FeatureSources, readings: Readings): Promise<number[][]> {
  const parts: number[][][] = []
  for (const [group, extract] of Object.entries(EXTRACTORS)) {
    if (sources.groups.includes(group as FeatureGroup)) parts.push(await extract(items, sources, readings))
  }
  return items.map((_, at) => parts.flatMap((part) => part[at] ?? []))
}
