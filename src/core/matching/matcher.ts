import type { Claim } from "../claims/claim"
import { logit, sigmoid } from "../metrics/probability"
import { predictLogit, type LinearModel } from "../learning/logistic-regression"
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
  /** By default, a score that few unrelated posts reach. */
  minScore?: number
}

export interface Weights {
  /** Log odds from a candidate's evidence, and from those log odds and its cosine. */
  words: LinearModel
  meaning: LinearModel
  threshold: number
  /** From this cosine up a claim is a match whatever its words, as one in another language must be. */
  sameMeaning: number
}

export interface Candidate {
  at: number
  /** The logarithms of its BM25 score and of the text's weight. Neither grows with the archive. */
  evidence: number[]
  /** Absent where the words alone ruled the claim out. */
  cosine?: number
}

const CANDIDATES_BY_WORDS = 20
const CANDIDATES_BY_MEANING = 3
/** An embedding costs far more than all else, so one is made only for claims whose fate it could change. */
const LOG_ODDS_IN_REACH = 3.5
const EMBEDDED_CHARACTERS = 600
/** Fewer words make no claim, though their embedding may lie near one. */
const FEWEST_STEMS_TO_MEAN = 3

/** Quotation marks are levelled, so that one claim in two typings gets one score. */
export function textOf({ title, text }: Claim): string {
  const whole = title && !text.includes(title) ? `${title} ${text}` : text
  return whole.slice(0, EMBEDDED_CHARACTERS).replace(/["“”«»]/g, "'")
}

/** Finds the claims that a text repeats: BM25 proposes, and it and the embedding decide together. */
export class Matcher {
  readonly claims: Claim[] = []
  readonly words = new WordIndex()
  /** Claims that are given a vector here are also found by meaning alone. */
  readonly vectors = new VectorIndex()
  weights: Weights = tuned

  /** `embed` is asked again for the same text, and should remember. */
  constructor(private readonly embed: Embed) {}

  /** Gives the claim's place. */
  add(claim: Claim): number {
    this.words.add(contentStems(`${claim.title ?? ""} ${claim.text}`))
    return this.claims.push(claim) - 1
  }

  /** Best first, and of equals the earlier. */
  async match(text: string, { top, minScore = this.weights.threshold }: MatchOptions): Promise<Match[]> {
    return (await this.candidates(text, top, minScore))
      .map((candidate) => ({ at: candidate.at, logOdds: this.logOdds(candidate) }))
      .sort((a, b) => b.logOdds - a.logOdds || a.at - b.at)
      .slice(0, top)
      .map(({ at, logOdds }) => ({ claim: this.claims[at] as Claim, score: sigmoid(logOdds) }))
      .filter(({ score }) => score >= minScore)
  }

  private logOdds({ evidence, cosine }: Candidate): number {
    const { words, meaning, threshold, sameMeaning } = this.weights
    const byWords = predictLogit(words, evidence)
    if (cosine === undefined) return byWords
    const byBoth = predictLogit(meaning, [byWords, cosine])
    if (cosine <= sameMeaning) return byBoth
    return Math.max(byBoth, logit(threshold) + (meaning.weights[1] ?? 0) * (cosine - sameMeaning))
  }

  async candidates(text: string, top: number, minScore: number): Promise<Candidate[]> {
    const stems = contentStems(text)
    const [bm25, weight] = [this.words.scores(stems), this.words.weightOf(stems)]
    const evidenceAt = (at: number): number[] => [Math.log1p(bm25[at] ?? 0), Math.log1p(weight)]
    const byWords = (at: number): number => predictLogit(this.weights.words, evidenceAt(at))
    const hits = highest(bm25, Math.max(top, CANDIDATES_BY_WORDS)).map(({ at }) => at)
    const nearTheTop = Math.min(byWords(hits[0] ?? 0) - LOG_ODDS_IN_REACH, logit(this.weights.threshold))
    const bar = Math.max(nearTheTop, logit(minScore) - LOG_ODDS_IN_REACH)
    const inReach = new Set(hits.slice(0, CANDIDATES_BY_WORDS).filter((at) => byWords(at) >= bar))

    const places = new Set(hits)
    const wantsMeaning = stems.length >= FEWEST_STEMS_TO_MEAN && inReach.size + this.vectors.size > 0
    const meaning = wantsMeaning ? await this.embed(text.slice(0, MATCHED_CHARACTERS)) : null
    if (meaning) for (const at of this.vectors.nearest(meaning, Math.max(top, CANDIDATES_BY_MEANING))) places.add(at)
    for (let at = 0; minScore <= 0 && places.size < Math.min(top, this.claims.length); at++) places.add(at)

    const vectorAt = async (at: number): Promise<Int8Array | undefined> =>
      this.vectors.get(at) ??
      (inReach.has(at) ? quantised(await this.embed(textOf(this.claims[at] as Claim))) : undefined)
    return Promise.all(
      [...places].map(async (at) => {
        const vector = meaning && (await vectorAt(at))
        return { at, evidence: evidenceAt(at), ...(vector && { cosine: cosine(meaning, vector) }) }
      }),
    )
  }
}
