import { createHash } from "node:crypto"
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"

import { cleanText } from "../../src/core/text/clean"
import { foldedWords } from "../../src/core/text/near-duplicates"

/** Fingerprints of the texts that a model trained on, so that it is never judged on them. */
const FILE = "trained-on.bin"
const BYTES = 6

function fingerprint(text: string): string {
  const words = foldedWords(cleanText(text)).join(" ")
  return createHash("sha256").update(words).digest().toString("hex", 0, BYTES)
}

export function recordTrainedTexts(folder: string, texts: string[]): void {
  writeFileSync(join(folder, FILE), [...new Set(texts.map(fingerprint))].sort().join(""), "hex")
}

/** A folder with no record, such as a pack of format 1, is taken to have seen nothing. */
export function trainedOn(folder: string): (item: { text: string }) => boolean {
  const file = join(folder, FILE)
  const known = new Set(existsSync(file) ? readFileSync(file, "hex").match(new RegExp(`.{${2 * BYTES}}`, "g")) : [])
  return ({ text }) => known.has(fingerprint(text))
}
