import { toWesternDigits } from "../text/clean"
import { foldedWords } from "../text/near-duplicates"
import { filled } from "./missing"

const YES = /^(1( 0+)?|true|yes|y|evet|dogru|نعم)$/
const NO = /^(0( 0+)?|false|no|n|hayir|yanlis|لا)$/

/** A cell's answer, as people and spreadsheets write it. Undefined if it is neither. */
export function answerIn(cell: string): boolean | undefined {
  const folded = /^\s*[-−]/.test(cell) ? "" : foldedWords(toWesternDigits(cell)).join(" ")
  return YES.test(folded) || NO.test(folded) ? YES.test(folded) : undefined
}

/** Undefined for an empty cell, and an error for any other that holds no answer. */
export function yesOrNo(cell = ""): boolean | undefined {
  const answer = answerIn(cell)
  if (answer !== undefined || !filled(cell)) return answer
  throw new Error(`${JSON.stringify(cell.slice(0, 30))} is not an answer; use 1 for yes and 0 for no`)
}
