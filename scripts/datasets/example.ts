import { createHash } from "node:crypto"

import { cleanText } from "../../src/core/text/clean"
import type { Language } from "../../src/core/text/languages"
import { foldedWords } from "../../src/core/text/near-duplicates"

/** One text from a collection, already cleaned. */
export interface Example {
  text: string
  lang: Language
  collection: string
}

export interface LabelledExample extends Example {
  checkWorthy: boolean
  /** The share of annotators who said yes, where the collection gives votes. */
  votes?: number
  /** Whether it makes a verifiable claim, where the collection says. */
  claim?: boolean
  /** Whether it could harm society, where the collection says. */
  harm?: boolean
  /** The fact-checked claim that it was judged relevant to. */
  about?: string
}

/** A number in [0, 1) fixed by the key, so that splits and samples do not depend on file order. */
export function lot(key: string): number {
  return createHash("sha256").update(key).digest().readUInt32BE() / 2 ** 32
}

/** The same `count` examples on every run. */
export function sample<T extends { text: string }>(examples: readonly T[], count: number): T[] {
  return examples
    .map((example) => ({ example, order: lot(`sample ${example.text}`) }))
    .sort((a, b) => a.order - b.order)
    .slice(0, count)
    .map(({ example }) => example)
}

export const FINGERPRINT_BYTES = 6

/** Stands for a text's words in files that may not hold the text. */
export function fingerprint(text: string): string {
  const words = foldedWords(cleanText(text)).join(" ")
  return createHash("sha256").update(words).digest().toString("hex", 0, FINGERPRINT_BYTES)
}
