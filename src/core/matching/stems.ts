import { stemmer as englishStem } from "@orama/stemmers/english"
import { ara, eng, tur } from "stopword"

import { cleanText } from "../text/clean"
import { searchWords } from "../text/search-words"

/** The start of a longer text says what it is about, and bounds the time that one text can take. */
export const MATCHED_CHARACTERS = 2000
const STOP_WORDS = new Set(searchWords([...eng, ...tur, ...ara].join(" ")))
const ARABIC_PREFIX = /^(?:و?[بكف]?ال|و?لل)(?=..)|^و(?=...)/
const ARABIC_SUFFIX = /(?<=...)(?:ها|ان|ات|ون|ين|يه|ه|ي)$/
const MOST_KNOWN_WORDS = 300_000

const known = new Map<string, string>()

/** Empty for a stop word. Turkish needs no stemmer, since `termsOf` also takes the start of each word. */
function stemOf(word: string): string {
  let stem = known.get(word)
  if (stem === undefined) {
    if (STOP_WORDS.has(word)) stem = ""
    else stem = /^[a-z]/.test(word) ? englishStem(word) : word.replace(ARABIC_PREFIX, "").replace(ARABIC_SUFFIX, "")
    if (known.size >= MOST_KNOWN_WORDS) known.clear()
    known.set(word, stem)
  }
  return stem
}

/** The stems that carry a text's content, in order, without having to know its language. */
export function contentStems(text: string): string[] {
  // A handle often spells the name that a fact-check uses.
  const spelled = cleanText(text.slice(0, MATCHED_CHARACTERS).replace(/\B@(?=\w)/g, "#"))
    .replace(/[A-Z]{2}(?=[A-Z][a-z]{2})/g, "$& ")
    .replace(/'(?<=[\p{L}\d]{2}')\p{L}+/gu, "")
    .replace(/[.,٬](?<=\d.)(?=\d{3}\b)/g, "")
  return searchWords(spelled).map(stemOf).filter(Boolean)
}

/** What is looked up: a stem's first three letters, its first five and all of it, so that "aşıların" finds "aşı". */
export function termsOf(stem: string): string[] {
  return /^\d/.test(stem) ? [stem, `=${stem}`] : [stem.slice(0, 3), `~${stem.slice(0, 5)}`, `=${stem}`]
}
