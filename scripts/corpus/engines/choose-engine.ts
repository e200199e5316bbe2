import { resolve } from "node:path"

import { lanceFolder } from "../catalogue"
import type { Corpus } from "../corpus"
import { EMBEDDED, INDEX_FORMAT, type Engine } from "./engine"
import { OpenSearchEngine } from "./opensearch"
import { OpenSearchClient, publicAddress } from "./opensearch-client"

export interface EngineOptions {
  opensearch?: string
  embedded?: boolean
  shards?: number
}

export interface IndexPlace {
  folder: string
  corpusId: string
  /** `EMBEDDED`, or OpenSearch's address with any credentials. */
  engine: string
  shards?: number
}

export const indexName = (corpusId: string): string => `kalbur-${INDEX_FORMAT}-${corpusId}`
export const engineLabel = (engine: string): string => (engine === EMBEDDED ? engine : publicAddress(engine))

export async function openEngine({ folder, corpusId, engine, shards }: IndexPlace): Promise<Engine> {
  if (engine !== EMBEDDED) return OpenSearchEngine.open(new OpenSearchClient(engine), indexName(corpusId), shards)
  const { LanceEngine } = await import("./lance")
  return LanceEngine.open(lanceFolder(folder))
}

/** The engine that the options name, which the corpus then remembers, or else the one that it remembers. */
export async function chooseEngine(
  corpus: Corpus,
  { opensearch, embedded, shards }: EngineOptions,
): Promise<IndexPlace> {
  const remembered = corpus.note("engine") ?? EMBEDDED
  const engine = opensearch ?? (embedded ? EMBEDDED : remembered)
  const place = { folder: resolve(corpus.folder), corpusId: corpus.note("id") ?? "", engine, shards }
  // A wrong address or password is better found before an import than after it.
  if (engine !== EMBEDDED) await openEngine(place)
  else if (shards) throw new Error("--shards needs --opensearch")
  if (engineLabel(engine) !== remembered) corpus.setNote("engine", engineLabel(engine))
  return place
}
