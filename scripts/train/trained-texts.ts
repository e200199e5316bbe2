import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"

import { fingerprint, FINGERPRINT_BYTES } from "../datasets/example"

/** Fingerprints of the texts that a model trained on, so that it is never judged on them. */
const FILE = "trained-on.bin"
const EACH = new RegExp(`.{${2 * FINGERPRINT_BYTES}}`, "g")

export function recordTrainedTexts(folder: string, texts: string[]): void {
  writeFileSync(join(folder, FILE), [...new Set(texts.map(fingerprint))].sort().join(""), "hex")
}

/** A folder with no record, such as a pack of format 1, is taken to have seen nothing. */
export function trainedOn(folder: string): (item: { text: string }) => boolean {
  const file = join(folder, FILE)
  const known = new Set(existsSync(file) ? readFileSync(file, "hex").match(EACH) : [])
  return ({ text }) => known.has(fingerprint(text))
}
