import { foldedWords } from "../text/near-duplicates"

const YES = /^(1( 0+)?|true|yes|y|evet|dogru|نعم)$/
const NO = /^(0( 0+)?|false|no|n|hayir|yanlis|لا)$/

/** A cell's answer, as people and spreadsheets write it. Undefined for an empty cell. */
export function yesOrNo(cell = ""): boolean | undefined {
  if (!cell.trim()) return undefined
  const folded = /^\s*[-−]/.test(cell) ? "" : foldedWords(cell).join(" ")
  if (YES.test(folded) || NO.test(folded)) return YES.test(folded)
  throw new Error(`${JSON.stringify(cell.slice(0, 30))} is not an answer; use 1 for yes and 0 for no`)
}
