// Prints the matcher's accuracy on data that neither it nor the encoder was fitted to.
import { availableParallelism } from "node:os"
import { join } from "node:path"

import type { Matcher } from "../../../src/core/matching/matcher"
import { contentStems } from "../../../src/core/matching/stems"
import { highest } from "../../../src/core/matching/word-index"
import { mean } from "../../../src/core/metrics/probability"
import { LANGUAGES } from "../../../src/core/text/languages"
import { DataFolder } from "../../datasets/data-folder"
import { arabicChecks, teyitChecks, type Query } from "../../datasets/fact-checks"
import { REFERENCE } from "../../paths"
import { startEmbedder } from "../embedder"
import { loadMatcher } from "../load-matcher"
import { mide, snopes, unrelatedPosts } from "./collections"

const DEPTH = 5
const MIDE_POSTS = 300
const UNRELATED_PER_LANGUAGE = 500

/** As trec_eval counts it: over all the relevant claims, found or not. */
function precisionAtDepth(ids: (string | undefined)[], { relevant }: Query): number {
  const ranks = ids.flatMap((id, at) => (relevant.includes(id ?? "") ? at + 1 : []))
  return ranks.reduce((sum, rank, at) => sum + (at + 1) / rank, 0) / relevant.length
}

async function average(queries: Query[], value: (query: Query) => number | Promise<number>): Promise<number> {
  return Number(mean(await Promise.all(queries.map(async (query) => value(query)))).toFixed(3))
}

async function retrieval(matcher: Matcher, queries: Query[]): Promise<object> {
  const found = async ({ text }: Query, minScore?: number): Promise<string[]> =>
    (await matcher.match(text, { top: DEPTH, minScore })).map(({ claim }) => claim.id)
  const byBm25 = ({ text }: Query): (string | undefined)[] =>
    highest(matcher.words.scores(contentStems(text)), DEPTH).map(({ at }) => matcher.claims[at]?.id)
  return {
    posts: queries.length,
    "MAP@5": await average(queries, async (query) => precisionAtDepth(await found(query, 0), query)),
    "its BM25 alone": await average(queries, (query) => precisionAtDepth(byBm25(query), query)),
    "found by default": await average(queries, async (query) =>
      Number(precisionAtDepth(await found(query), query) > 0),
    ),
  }
}

const data = new DataFolder(join(REFERENCE, "data"))
const { embed, stop } = startEmbedder(availableParallelism())
const thorough = process.argv.includes("--thorough")
const [dev, turkish] = [snopes(data, "dev"), mide(data, MIDE_POSTS)]
const archives = {
  en: await loadMatcher(dev.claims, embed, thorough),
  tr: await loadMatcher(teyitChecks(data), embed, true),
  ar: await loadMatcher(arabicChecks(data), embed, true),
}
console.table({
  "CheckThat! 2020 dev": await retrieval(archives.en, dev.queries),
  "CheckThat! 2020 test": await retrieval(archives.en, snopes(data, "test").queries),
  "MiDe22 Turkish": await retrieval(await loadMatcher(turkish.claims, embed, thorough), turkish.queries),
})

const unrelated = unrelatedPosts(data, "report", UNRELATED_PER_LANGUAGE)
const falseMatches: Record<string, object> = {}
for (const language of LANGUAGES) {
  const [matcher, posts] = [archives[language], unrelated[language]]
  const shown = await average(posts, async ({ text }) => (await matcher.match(text, { top: 1 })).length)
  falseMatches[language] = { claims: matcher.claims.length, "unrelated posts": posts.length, "with a match": shown }
}
console.table(falseMatches)
stop()
