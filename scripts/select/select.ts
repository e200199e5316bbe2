import { availableParallelism } from "node:os"
import { Readable } from "node:stream"

import { version } from "../../package.json"
import type { Claim } from "../../src/core/claims/claim"
import { DEEPEST_SEARCH, ranking, type Hit, type Search } from "../../src/core/selection/ranking"
import { Selector } from "../../src/core/selection/selector"
import { inTieOrder } from "../../src/core/selection/ties"
import { searchWords } from "../../src/core/text/search-words"
import { readClaimsFile } from "../claims/read-claims-file"
import { Corpus } from "../corpus/corpus"
import { chooseEngine, type EngineOptions } from "../corpus/engines/choose-engine"
import type { Engine } from "../corpus/engines/engine"
import { SearchIndex } from "../corpus/search-index"
import { Progress } from "../terminal/progress"
import type { OutputFormat } from "../score/output"
import { counted } from "../terminal/tell"
import { postFinder, type FoundPost, type PostFilter } from "./find-posts"
import { selectionPrinter } from "./output"

export interface SelectOptions extends EngineOptions, PostFilter {
  corpus: string
  claims: string
  textColumn?: string
  perClaim: number
  similarity: number
  paper?: boolean
  format?: OutputFormat
}

/** OpenSearch takes 1,024 at most. */
const MOST_QUERY_WORDS = 1000
const FIRST_DEPTH_PER_POST = 4
const QUIET_BACKLOG = 100_000
const MOST_SEARCHES_AT_ONCE = 8

async function currentIndex(options: SelectOptions, searches: number): Promise<SearchIndex> {
  const corpus = new Corpus(options.corpus)
  const place = await chooseEngine(corpus, options)
  corpus.close()
  const index = await SearchIndex.open(place)
  if (index.backlog > QUIET_BACKLOG) console.error(`Indexing about ${counted(index.backlog, "new post")} first`)
  await index.feed()
  await index.finish(searches)
  return index
}

/** Only the claim's words reach an engine, so nothing in it can act as query syntax. */
function searchFor({ text }: Claim, engine: Engine): Search {
  const words = searchWords(text).slice(0, MOST_QUERY_WORDS)
  return async (depth) => (words.length > 0 ? engine.search(words, depth) : [])
}

export async function select(options: SelectOptions): Promise<void> {
  const { perClaim, similarity, lang, since, until } = options
  if (since && until && since > until) throw new Error("--since is later than --until")
  const claims = await readClaimsFile(options.claims, { textColumn: options.textColumn })
  if (claims.length === 0) throw new Error(`${options.claims}: it has no claims`)
  const index = await currentIndex(options, claims.length)
  const { engine } = index
  const rules = { perClaim, similarity, compare: options.paper ? "neighbour" : "all" } as const
  const parameters = { ...rules, lang, since, until, engine: engine.name, texts: await engine.count(), kalbur: version }
  const print = selectionPrinter(options.format, parameters)
  const findPost = postFinder(index.catalogue, options)
  const depth = Math.min(perClaim * FIRST_DEPTH_PER_POST, DEEPEST_SEARCH)

  async function* rankedPosts(claim: Claim, first: Hit[]): AsyncGenerator<FoundPost & { bm25: number }> {
    for await (const tied of ranking(searchFor(claim, engine), depth, first)) {
      const posts = await Promise.all(tied.map(({ key }) => findPost(key)))
      for (const post of inTieOrder(
        posts.filter((post) => post !== undefined),
        claim.text,
      ))
        yield { ...post, bm25: tied[0]?.score ?? 0 }
    }
  }

  // Searches run ahead side by side, but claims choose in their order.
  const searched = Readable.from(claims).map(async (claim: Claim) => [claim, await searchFor(claim, engine)(depth)], {
    concurrency: Math.min(2 * availableParallelism(), MOST_SEARCHES_AT_ONCE),
  }) as AsyncIterable<[Claim, Hit[]]>
  const selector = new Selector(rules)
  const progress = new Progress("Searched for")
  let [selected, short] = [0, 0]
  for await (const [claim, first] of searched) {
    const posts = await selector.pick(rankedPosts(claim, first))
    if (process.stdout.isTTY) progress.clear()
    await print({ claim, posts })
    selected += posts.length
    if (posts.length < perClaim) short++
    progress.tick()
  }
  progress.clear()
  index.close()
  const shortfall = short > 0 ? `; ${counted(short, "claim")} got fewer than ${perClaim}` : ""
  console.error(`Selected ${counted(selected, "post")} for ${counted(claims.length, "claim")}${shortfall}`)
}
