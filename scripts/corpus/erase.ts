import { isAuthorId, namedAuthor, namedPost } from "../../src/core/posts/addresses"
import { tell } from "../terminal/tell"
import { Corpus } from "./corpus"
import { chooseEngine, engineLabel, type EngineOptions } from "./engines/choose-engine"
import { printCounts } from "../terminal/print"
import { SearchIndex } from "./search-index"

export interface EraseOptions extends EngineOptions {
  corpus: string
  post?: string[]
  author?: string[]
}

function erased(name: string, count: number): number {
  if (count === 0) tell(`nothing in the corpus matches ${name}; it is kept out from now on`)
  return count
}

export async function erase(options: EraseOptions): Promise<void> {
  const posts = (options.post ?? []).map(namedPost)
  const corpus = new Corpus(options.corpus)
  let count = 0
  for (const post of posts) count += erased(post, corpus.delete([post]))
  for (const author of (options.author ?? []).map(namedAuthor)) {
    const own = erased(author, corpus.eraseAuthor(author))
    if (own === 0 && !isAuthorId(author)) tell("crawled posts name their author only by user id or DID; erase that too")
    count += own
  }
  // The log still has the pages as they were.
  corpus.database.pragma("wal_checkpoint(TRUNCATE)")
  printCounts({ erased: count }, { erased: "erased" })

  const place = await chooseEngine(corpus, options)
  corpus.close()
  const index = await SearchIndex.open(place)
  await index.purge()
  await index.feed()
  await index.finish(0)
  const others = index.engineLabels.filter((label) => label !== engineLabel(place.engine))
  index.close()
  for (const engine of others) {
    const other = await SearchIndex.open({ ...place, engine })
    await other.purge()
    other.close()
  }
}
