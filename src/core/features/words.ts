import { stemmer as arabicStem } from "@orama/stemmers/arabic"
import { stemmer as englishStem } from "@orama/stemmers/english"
import { stemmer as turkishStem } from "@orama/stemmers/turkish"
import QuickLRU from "quick-lru"
import { ara, eng, tur } from "stopword"

import { cleanText, normalisedArabic } from "../text/clean"
import { isLanguage } from "../text/languages"

export interface Passage {
  text: string
  lang: string | null
}

/** Most words are met many times, and stemming is the slow part of reading them. */
function remembering(stem: (word: string) => string): (word: string) => string {
  const known = new QuickLRU<string, string>({ maxSize: 100_000 })
  return (word) => {
    if (!known.has(word)) known.set(word, stem(word))
    return known.get(word) ?? word
  }
}

const STEMMERS = { tr: remembering(turkishStem), ar: remembering(arabicStem), en: remembering(englishStem) }
const STOP_WORDS = { tr: new Set(tur), ar: new Set(ara.map(normalisedArabic)), en: new Set(eng) }

/** Lower-case words as they are spelt, less any ending after an apostrophe. Digits are no part of a word. */
export function plainWords({ text, lang }: Passage): string[] {
  return (
    cleanText(text)
      .toLocaleLowerCase(lang === "tr" ? "tr" : "en")
      .match(/(?<![\p{L}\p{N}]'|\p{L})\p{L}+/gu) ?? []
  )
}

export function contentWords(passage: Passage): string[] {
  const { lang } = passage
  const words = plainWords(passage).map(normalisedArabic)
  return isLanguage(lang) ? words.filter((word) => !STOP_WORDS[lang].has(word)) : words
}

/** The TrClaim-19 paper's bag of words: case folded, letters only, without stop words, stemmed by Snowball. */
export function stems(passage: Passage): string[] {
  const { lang } = passage
  return contentWords(passage).map((word) => (isLanguage(lang) ? STEMMERS[lang](word) : word))
}
