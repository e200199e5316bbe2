import { sigmoid } from "../metrics/probability"
import { rankerFeatures } from "../ranking/hybrid"
import { predictLogit } from "../ranking/logistic-regression"
import { cleanText } from "../text/clean"
import { identifyLanguage } from "../text/identify-language"
import { isLanguage } from "../text/languages"
import type { Assessment, TextToScore } from "./assessment"
import { Encoder, type Runtime } from "./encoder"
import type { Pack } from "./pack"

/** Four times X's longest post. */
export const MOST_CHARACTERS = 100_000
const TWO_WORDS = /\p{L}\p{M}*[^\p{L}\p{M}]+[\p{L}\p{N}]|\p{N}[^\p{L}\p{N}]+\p{L}/u

/** Turns a text into its assessment. The extension and the command line both score through this. */
export class Scorer {
  private constructor(
    private readonly encoder: Encoder,
    private readonly calibration: Pack["calibration"],
    private readonly ranker: Pack["ranker"],
  ) {}

  static async create(runtime: Runtime, pack: Pack): Promise<Scorer> {
    return new Scorer(await Encoder.create(runtime, pack), pack.calibration, pack.ranker)
  }

  async assess({ text, lang: declared }: TextToScore): Promise<Assessment> {
    if (text.length > MOST_CHARACTERS) return { lang: null, score: null, reason: "too-long" }
    const cleaned = cleanText(text)
    if (!/\p{L}/u.test(cleaned)) return { lang: null, score: null, reason: "no-words" }

    const lang = identifyLanguage(cleaned, declared)
    const calibration = isLanguage(lang) && this.calibration[lang]
    if (!isLanguage(lang) || !calibration) return { lang, score: null, reason: "unsupported-language" }
    if (!TWO_WORDS.test(cleaned)) return { lang, score: null, reason: "too-short" }

    const encoding = await this.encoder.encode(cleaned)
    const logit = calibration.slope * encoding.logit + calibration.intercept
    return {
      lang,
      score: sigmoid(logit),
      threshold: calibration.threshold,
      rankScore: predictLogit(this.ranker, rankerFeatures(logit, encoding.wordVector)),
      partial: encoding.partial,
    }
  }
}
