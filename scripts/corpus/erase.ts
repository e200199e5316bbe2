import { idInAddress } from "../../src/core/posts/row-ids"
import { tell } from "../web/tell"
import { Corpus } from "./corpus"
import { chooseEngine, engineLabel, type EngineOptions } from "./engines/choose-engine"
import { printCounts } from "./print"
import { SearchIndex } from "./search-index"

export interface EraseOptions extends EngineOptions {
  corpus: string
  post?: string[]
  author?: string[]
}

const PROFILE_ADDRESS = /^https?:\/\/[^/]+\/(?:profile\/)?([^/?#]+).*/

function erased(name: string, count: number): number {
  if (count === 0) tell(`nothing in the corpus matches ${name}; it is kept out from now on`)
  return count
}

export async function erase(options: EraseOptions): Promise<void> {
  const corpus = new Corpus(options.corpus)
  let count = 0
  for (const post of options.post ?? []) count += erased(post, corpus.delete([idInAddress(post) ?? post.trim()]))
  for (const author of options.author ?? [])
    count += erased(author, corpus.eraseAuthor(author.trim().replace(PROFILE_ADDRESS, "$1").replace(/^@/, "")))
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
