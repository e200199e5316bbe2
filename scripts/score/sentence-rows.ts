import { cleanText } from "../../src/core/text/clean"
import { identifyLanguage } from "../../src/core/text/identify-language"
import { languageSample, MOST_TEXT_CHARACTERS, sentencesOf, type Sentence } from "../../src/core/text/sentences"
import { readFileWith } from "../tables/read-rows"

/** A file of running text as its sentences, numbered from 1. */
export function sentenceRows(
  file: string,
  declared?: string,
): AsyncGenerator<Sentence & { id: string; lang?: string }> {
  return readFileWith(file, async function* (lines) {
    let text = ""
    for (let line = await lines.peek(); line && text.length <= MOST_TEXT_CHARACTERS; line = await lines.peek()) {
      text += `${line.text}\n`
      lines.skip(1)
    }
    const lang = declared ?? identifyLanguage(cleanText(languageSample(text))) ?? undefined
    yield* sentencesOf(text).map((sentence, at) => ({ id: String(at + 1), lang, ...sentence }))
  })
}
