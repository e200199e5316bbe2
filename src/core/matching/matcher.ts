import type { Claim } from "../claims/claim"
import { sigmoid } from "../metrics/probability"
import { predictLogit, type LinearModel } from "../ranking/logistic-regression"
import { profileOf, wordEvidence } from "./evidence"
import { contentStems, MATCHED_CHARACTERS } from "./stems"
import { cosine, quantised, VectorIndex } from "./vector-index"
import tuned from "./weights.json"
import { highest, WordIndex } from "./word-index"

export type Embed = (text: string) => Promise<Float32Array>

export interface Match {
  claim: Claim
  /** From 0 to 1: how likely the text is to make this claim. */
  score: number
}

export interface MatchOptions {
  top: number
  /** By default, the score that few unrelated posts reach. */
  minScore?: number
}

export interface Weights {
  /** Over the words' evidence alone, and over that and the cosine. */
  words: LinearModel
  meaning: LinearModel
  threshold: number
}

export interface Candidate {
  at: number
  evidence: number[]
  /** Absent where the words alone ruled the claim out. */
  cosine?: number
}

const CANDIDATES_BY_WORDS = 20
const CANDIDATES_BY_MEANING = 3
/** An embedding costs far more than all else, so one is made only for the few claims that it could lift to the top. */
const MOST_EMBEDDED = 5
const LOG_ODDS_IN_REACH = 3
const EMBEDDED_CHARACTERS = 600

/** Quotation marks are levelled, so that one claim in two typings gets one score. */
export function textOf({ title, text }: Claim): string {
  const whole = title && !text.includes(title) ? `${title} ${text}` : text
  return whole.slice(0, EMBEDDED_CHARACTERS).replace(/["“”«»]/g, "'")
}

/** Finds the claims that a text repeats: BM25 proposes, and the words' overlap and the embedding decide. */
export class Matcher {
  readonly claims: Claim[] = []
  /** Claims that are given a vector here are also found by meaning alone. */
  readonly vectors = new VectorIndex()
  readonly words = new WordIndex()

  /** `embed` is asked again for the same text, and should remember. */
  constructor(
    private readonly embed: Embed,
    public weights: Weights = tuned,
  ) {}

  /** Gives the claim's place. */
  add(claim: Claim): number {
    this.words.add(Matcher.stemsOf(claim))
    return this.claims.push(claim) - 1
  }

  private static stemsOf({ title = "", text }: Claim): string[] {
    return contentStems(`${title} ${text}`)
  }

  /** Best first, and of equals the earlier. */
  async match(text: string, { top, minScore = this.weights.threshold }: MatchOptions): Promise<Match[]> {
    const scored = (await this.candidates(text, top, minScore)).map(({ at, evidence, cosine }) => {
      const { words, meaning } = this.weights
      return {
        at,
        logit:
          cosine === undefined
            ? predictLogit(words, evidence)
            : predictLogit(meaning, [predictLogit(words, evidence), cosine]),
      }
    })
    return scored
      .sort((a, b) => b.logit - a.logit || a.at - b.at)
      .slice(0, top)
      .map(({ at, logit }) => ({ claim: this.claims[at] as Claim, score: sigmoid(logit) }))
      .filter(({ score }) => score >= minScore)
  }

  async candidates(text: string, top: number, minScore: number): Promise<Candidate[]> {
    const stems = contentStems(text)
    const [profile, bm25] = [profileOf(stems), this.words.scores(stems)]
    const places = new Set(highest(bm25, Math.max(top, CANDIDATES_BY_WORDS)).map(({ at }) => at))
    const meaning = (): Promise<Float32Array> => this.embed(text.slice(0, MATCHED_CHARACTERS))
    if (this.vectors.size > 0 && stems.length > 0) {
      for (const at of this.vectors.nearest(await meaning(), Math.max(top, CANDIDATES_BY_MEANING))) places.add(at)
    }
    for (let at = 0; minScore <= 0 && places.size < Math.min(top, this.claims.length); at++) places.add(at)

    const candidates = [...places].map((at) => {
      const claim = profileOf(Matcher.stemsOf(this.claims[at] as Claim))
      const evidence = wordEvidence(profile, claim, bm25[at] ?? 0, this.words)
      return { at, evidence, logit: predictLogit(this.weights.words, evidence) }
    })
    candidates.sort((a, b) => b.logit - a.logit || a.at - b.at)
    const bar = Math.max(candidates[0]?.logit ?? 0, Math.log(minScore / (1 - minScore))) - LOG_ODDS_IN_REACH
    return Promise.all(
      candidates.map(async ({ at, evidence, logit }, rank) => {
        const worthEmbedding = rank < MOST_EMBEDDED && logit >= bar
        const vector =
          this.vectors.get(at) ?? (worthEmbedding && quantised(await this.embed(textOf(this.claims[at] as Claim))))
        return { at, evidence, ...(vector && stems.length > 0 && { cosine: cosine(await meaning(), vector) }) }
      }),
    )
  }
}
