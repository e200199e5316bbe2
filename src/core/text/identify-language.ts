import { eld } from "eld/extrasmall"

import { languageCode } from "./language-code"
import { isLanguage, type Language } from "./languages"

const FOREIGN_LETTER: Record<Language, RegExp> = {
  tr: /[^\P{L}\p{Script=Latin}]/gu,
  ar: /[^\P{L}\p{Script=Arabic}]/gu,
  en: /[^\P{L}\p{Script=Latin}]/gu,
}
const MOST_FOREIGN_LETTERS = 0.6
// Detection is unsure on short texts and between close languages, so only a clear case overrules a tag.
const DECISIVE_LEAD = 0.1
const WORDS_TO_OVERRULE = 8

function fitsScript(text: string, language: Language): boolean {
  const count = (letter: RegExp): number => text.match(letter)?.length ?? 0
  return count(FOREIGN_LETTER[language]) <= MOST_FOREIGN_LETTERS * count(/\p{L}/gu)
}

/**
 * The declared language, unless the text plainly contradicts it; otherwise the detected one.
 * Detection is over all languages: limited to our three, it calls German English and Persian Arabic.
 */
export function identifyLanguage(cleanedText: string, declared?: string | null): string | null {
  const code = languageCode(declared ?? "")
  // A longer code can name a dialect of one of ours, such as Egyptian Arabic.
  if (code?.length === 2 && !isLanguage(code)) return code

  const detection = eld.detect(cleanedText)
  if (isLanguage(code) && fitsScript(cleanedText, code)) {
    const scores = detection.getScores()
    const lead = (scores[detection.language] ?? 0) - (scores[code] ?? 0)
    if (lead < DECISIVE_LEAD || cleanedText.split(" ").length < WORDS_TO_OVERRULE) return code
  }
  const { language } = detection
  return language && (!isLanguage(language) || fitsScript(cleanedText, language)) ? language : null
}
