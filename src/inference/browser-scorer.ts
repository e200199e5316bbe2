import * as ort from "onnxruntime-web/wasm"

import { messageOf } from "../core/errors"
import type { TextToScore } from "../core/model/assessment"
import type { ReadPackFile } from "../core/model/pack"
import { MOST_CHARACTERS, Scorer } from "../core/model/scorer"
import { cleanText } from "../core/text/clean"
import { identifyLanguage } from "../core/text/identify-language"
import { isLanguage } from "../core/text/languages"
import { readChoice, storedPackFiles, type PackChoice } from "../packs/stored-packs"
import { besideWorker, shippedFiles } from "./shipped-files"

/** With fewer cores, a second thread fights the page for one and scoring gets slower. */
const CORES_FOR_TWO_THREADS = 4

function loadScorer(read: ReadPackFile): Promise<Scorer> {
  ort.env.wasm.numThreads = crossOriginIsolated && navigator.hardwareConcurrency >= CORES_FOR_TWO_THREADS ? 2 : 1
  ort.env.wasm.wasmPaths = {
    mjs: besideWorker("ort-wasm-simd-threaded.mjs"),
    wasm: besideWorker("ort-wasm-simd-threaded.wasm"),
  }
  return Scorer.load(ort, read)
}

/** The shipped pack, and the user's own for the languages that they chose it for. */
export class BrowserScorer {
  private constructor(
    readonly shipped: Scorer,
    private readonly choice: PackChoice,
    private readonly own: Map<string, Scorer>,
    /** Why one of the user's packs did not load. The shipped pack scores its language. */
    readonly packFault?: string,
  ) {}

  /** A stored pack that is on trial stands in for the shipped one. */
  static async load(trialFolder: string | null): Promise<BrowserScorer> {
    const [shipped, choice] = await Promise.all([
      loadScorer(trialFolder ? storedPackFiles(trialFolder) : shippedFiles),
      trialFolder ? Promise.resolve<PackChoice>({}) : readChoice(),
    ])
    const own = new Map<string, Scorer>()
    let packFault: string | undefined
    for (const { folder, name } of Object.values(choice)) {
      try {
        own.set(folder, await loadScorer(storedPackFiles(folder)))
      } catch (error) {
        packFault = `${name}: ${messageOf(error)}`
      }
    }
    return new BrowserScorer(shipped, choice, own, packFault)
  }

  scorerFor(input: TextToScore): Scorer {
    if (this.own.size === 0 || input.text.length > MOST_CHARACTERS) return this.shipped
    const lang = identifyLanguage(cleanText(input.text), input.lang)
    const chosen = isLanguage(lang) ? this.choice[lang] : undefined
    return (chosen && this.own.get(chosen.folder)) ?? this.shipped
  }
}
