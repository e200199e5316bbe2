// Fits the matcher's weights to the shipped pack, on training data alone. Run it whenever that pack changes.
import { writeFile } from "node:fs/promises"
import { availableParallelism } from "node:os"
import { join } from "node:path"

import type { Candidate, Matcher, Weights } from "../../../src/core/matching/matcher"
import { quantile } from "../../../src/core/metrics/probability"
import { LANGUAGES } from "../../../src/core/text/languages"
import { fitLogisticRegression, predictLogit, type LinearModel } from "../../../src/core/learning/logistic-regression"
import { DataFolder } from "../../datasets/data-folder"
import { arabicChecks, isForMatcher, teyitChecks, type Query } from "../../datasets/fact-checks"
import { inOrder } from "../../in-order"
import { REFERENCE, ROOT, SHIPPED_PACK } from "../../paths"
import { packIdOf } from "../../score/pack-folder"
import { startEmbedder } from "../embedder"
import { loadMatcher } from "../load-matcher"
import { snopes, trClaim, unrelatedPosts } from "./collections"

const UNRELATED_PER_LANGUAGE = 500
/** The share of unrelated posts that may show a match, in the worst language. */
const FALSE_MATCHES = 0.014
const FALSE_BY_MEANING = 0.002
/** Other archives lie closer to their users' posts than these do, so the bars never go lower. */
const LEAST = { threshold: 0.3, sameMeaning: 0.8 }
const PENALTY = 0.05

type Judged = Candidate & { positive: boolean }

async function collect<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = []
  for await (const result of inOrder(items, work)) results.push(result)
  return results
}

/** An archive may hold a claim twice while the labels name one copy, so the other is no wrong answer. */
async function judged(matcher: Matcher, queries: Query[], minScore: number): Promise<Judged[]> {
  const lists = await collect(queries, async ({ text, relevant }) => {
    const candidates = await matcher.candidates(text, 1, minScore)
    const all = candidates.map((found) => ({
      ...found,
      positive: relevant.includes(matcher.claims[found.at]?.id ?? ""),
    }))
    const right = all.filter(({ positive }) => positive).map(({ evidence }) => evidence.join())
    return all.filter(({ positive, evidence }) => positive || !right.includes(evidence.join()))
  })
  return lists.flat()
}

function fit(rows: Judged[], featuresOf: (row: Judged) => number[]): LinearModel {
  const observations = rows.map((row) => ({ features: featuresOf(row), positive: row.positive }))
  return fitLogisticRegression(observations, observations[0]?.features.map(() => PENALTY) ?? [])
}

const data = new DataFolder(join(REFERENCE, "data"))
const { embed, stop } = startEmbedder(availableParallelism())
const [english, turkish] = [snopes(data, "train"), trClaim(data)]
const unrelated = unrelatedPosts(data, "tuning", UNRELATED_PER_LANGUAGE)
const archives = {
  en: await loadMatcher(english.claims, embed),
  // Fully embedded, as in the extension once it has finished indexing.
  tr: await loadMatcher(teyitChecks(data), embed, true),
  ar: await loadMatcher(arabicChecks(data), embed, true),
}
const turkishClaims = await loadMatcher(turkish.claims, embed)
const matchers = [...Object.values(archives), turkishClaims]

/** With a bar of 1, nothing is worth embedding. */
const WORDS_ALONE = 1
const byWords = [
  await judged(archives.en, english.queries, WORDS_ALONE),
  await judged(turkishClaims, turkish.queries, WORDS_ALONE),
]
for (const language of LANGUAGES) byWords.push(await judged(archives[language], unrelated[language], WORDS_ALONE))
const words = fit(byWords.flat(), ({ evidence }) => evidence)
matchers.forEach((matcher) => (matcher.weights = { ...matcher.weights, words }))

// The cosines of pairs that the encoder was trained on would make it seem better than it is.
const byMeaning = [
  await judged(
    archives.en,
    english.queries.filter(({ relevant }) => relevant.every(isForMatcher)),
    0,
  ),
  await judged(turkishClaims, turkish.queries, 0),
]
for (const language of LANGUAGES) byMeaning.push(await judged(archives[language], unrelated[language], LEAST.threshold))
const embedded = byMeaning.flat().filter(({ cosine }) => cosine !== undefined)
const meaning = fit(embedded, ({ evidence, cosine = 0 }) => [predictLogit(words, evidence), cosine])

/** What all but a share of unrelated posts stay under, in every language. */
async function ceiling(share: number, valueOf: (matcher: Matcher, text: string) => Promise<number>): Promise<number> {
  const ceilings: number[] = []
  for (const language of LANGUAGES) {
    const values = await collect(unrelated[language], ({ text }) => valueOf(archives[language], text))
    ceilings.push(quantile(values, 1 - share))
  }
  return Math.max(...ceilings)
}

matchers.forEach((matcher) => (matcher.weights = { words, meaning, threshold: LEAST.threshold, sameMeaning: 1 }))
const score = await ceiling(
  FALSE_MATCHES,
  async (matcher, text) => (await matcher.match(text, { top: 1 }))[0]?.score ?? 0,
)
const cosine = await ceiling(FALSE_BY_MEANING, async (matcher, text) =>
  Math.max(0, ...(await matcher.candidates(text, 1, LEAST.threshold)).map(({ cosine = 0 }) => cosine)),
)
stop()

const [threshold, sameMeaning] = [Math.max(LEAST.threshold, score), Math.max(LEAST.sameMeaning, cosine)]
const weights: Weights = { words, meaning, threshold, sameMeaning }
const rounded = (_: string, value: unknown): unknown => (typeof value === "number" ? Number(value.toFixed(3)) : value)
const json = JSON.stringify({ packId: await packIdOf(SHIPPED_PACK), ...weights }, rounded, 2)
await writeFile(join(ROOT, "src", "core", "matching", "weights.json"), `${json}\n`)
console.log(json)
