import model from "wink-eng-lite-web-model"
import winkNLP, { type ItsFunction, type WinkMethods } from "wink-nlp"

import { cleanText } from "../text/clean"
import { CLAIM_WORDS } from "./word-lists"

export interface GrammarFeatures {
  /** How many nouns, verbs, adverbs and adjectives. */
  partsOfSpeech: number[]
  /** How many comparatives and superlatives. */
  degrees: number[]
  /** 1 if any lemma is in the word list. */
  listed: number[]
}

const PARTS = [["NOUN", "PROPN"], ["VERB"], ["ADV"], ["ADJ"]]
/** The tagger has no tags for degree, so it is read off the ending of an inflected adjective or adverb. */
const DEGREES = [
  { irregular: /^(more|less|better|worse|fewer|further)$/, ending: "er" },
  { irregular: /^(most|least|best|worst|fewest)$/, ending: "est" },
]

let tagger: WinkMethods | undefined

/** For English text. */
export function grammarFeatures(text: string): GrammarFeatures {
  tagger ??= winkNLP(model, ["pos"])
  const tokens = tagger.readDoc(cleanText(text)).tokens()
  /* eslint-disable @typescript-eslint/unbound-method -- the tagger takes these helpers as plain functions */
  const { normal, pos, lemma } = tagger.its
  /* eslint-enable @typescript-eslint/unbound-method */
  const [words = [], tags = [], lemmas = []] = [normal, pos, lemma].map((its) => tokens.out(its as ItsFunction<string>))
  const inflected = (word: string, at: number): boolean => /^AD[JV]$/.test(tags[at] ?? "") && lemmas[at] !== word
  return {
    partsOfSpeech: PARTS.map((part) => tags.filter((tag) => part.includes(tag)).length),
    degrees: DEGREES.map(
      ({ irregular, ending }) =>
        words.filter((word, at) => irregular.test(word) || (word.endsWith(ending) && inflected(word, at))).length,
    ),
    listed: [Number(lemmas.some((word) => CLAIM_WORDS.has(word)))],
  }
}
