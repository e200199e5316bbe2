import { Corpus } from "../../corpus/corpus"
import { indexName } from "../../corpus/engines/choose-engine"
import { OpenSearchClient } from "../../corpus/engines/opensearch-client"

/** Deletes what a scratch corpus has put on the server. */
export async function dropIndex(server: string, folder: string): Promise<void> {
  const corpus = new Corpus(folder)
  const name = indexName(corpus.note("id") ?? "")
  corpus.close()
  await new OpenSearchClient(server).request("DELETE", name, undefined, "index_not_found_exception")
}
