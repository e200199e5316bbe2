import { sigmoid } from "../metrics/probability"
import { rankerFeatures } from "./hybrid"
import { predictLogit } from "../learning/logistic-regression"
import { cleanText } from "../text/clean"
import { identifyLanguage } from "../text/identify-language"
import { isLanguage } from "../text/languages"
import type { AbstentionReason, Assessment, Reading, TextToScore } from "./assessment"
import { Encoder, weighed, type Runtime } from "./encoder"
import { readPack, type Pack, type ReadPackFile } from "./pack"

/** Four times X's longest post. */
export const MOST_CHARACTERS = 100_000
const TWO_WORDS = /\p{L}\p{M}*[^\p{L}\p{M}]+[\p{L}\p{N}]|\p{N}[^\p{L}\p{N}]+\p{L}/u

function abstention(lang: string | null, reason: AbstentionReason): Reading {
  return { assessment: { lang, score: null, reason }, embedding: null, wordVector: null }
}

/** Turns a text into its assessment. The extension and the command line both score through this. */
export class Scorer {
  private constructor(
    readonly packId: string,
    private readonly encoder: Encoder,
    private readonly calibration: Pack["calibration"],
    private readonly ranker: Pack["ranker"],
  ) {}

  static async create(runtime: Runtime, pack: Pack): Promise<Scorer> {
    return new Scorer(pack.id, await Encoder.create(runtime, pack), pack.calibration, pack.ranker)
  }

  /** Has the runtime start while the pack is read. It starts only for a session, so it is asked for one that fails. */
  static async load(runtime: Runtime, read: ReadPackFile): Promise<Scorer> {
    runtime.InferenceSession.create(new Uint8Array(1)).catch(() => {})
    return Scorer.create(runtime, await readPack(read))
  }

  async assess(input: TextToScore): Promise<Assessment> {
    return (await this.read(input)).assessment
  }

  async read({ text, lang: declared }: TextToScore): Promise<Reading> {
    if (text.length > MOST_CHARACTERS) return abstention(null, "too-long")
    const cleaned = cleanText(text)
    if (!/\p{L}/u.test(cleaned)) return abstention(null, "no-words")

    const lang = identifyLanguage(cleaned, declared)
    const calibration = isLanguage(lang) && this.calibration[lang]
    if (!isLanguage(lang) || !calibration) return abstention(lang, "unsupported-language")
    if (!TWO_WORDS.test(cleaned)) return abstention(lang, "too-short")

    const encoding = await this.encoder.encode(cleaned)
    const { claimLogit, harmLogit, embedding, wordVector } = encoding
    const logit = weighed(calibration, encoding) + calibration.intercept
    const assessment = {
      lang,
      score: sigmoid(logit),
      threshold: calibration.threshold,
      rankScore: predictLogit(this.ranker, rankerFeatures(logit, wordVector)),
      ...(claimLogit !== undefined && { claim: sigmoid(claimLogit) }),
      ...(harmLogit !== undefined && { harm: sigmoid(harmLogit) }),
      partial: encoding.partial,
    }
    return { assessment, embedding, wordVector }
  }

  /** The embedding that `read` gives, for any text at all: a fact-check, a search, a post in another language. */
  async embed(text: string): Promise<Float32Array> {
    return (await this.encoder.encode(cleanText(text.slice(0, MOST_CHARACTERS)))).embedding
  }
}
