import type { Hit } from "../../../src/core/selection/ranking"

export type KeyedText = [key: number, text: string]

/** A BM25 index of distinct texts. Both engines get words from `search-words` and only split them at spaces. */
export interface Engine {
  readonly name: "lancedb" | "opensearch"
  count(): Promise<number>
  /** A key that the index has already is passed over. */
  add(texts: KeyedText[]): Promise<void>
  /** Once this resolves, no crash loses what was added. */
  save(): Promise<void>
  remove(keys: number[]): Promise<void>
  /** Makes all that was saved searchable, in whichever way is quickest for this many searches to come. */
  prepare(searches: number): Promise<void>
  search(words: string[], depth: number): Promise<Hit[]>
  /** Takes the words of removed texts off the disk. It may do so by emptying the index. */
  purge(): Promise<void>
}

/** Where the embedded engine stands in place of a server's address. */
export const EMBEDDED = "embedded"
/** In every index's name, so that a release which splits words another way builds a new one. */
export const INDEX_FORMAT = 1
