import type { Tokenizer } from "@huggingface/tokenizers"
import type { InferenceSession, TensorConstructor } from "onnxruntime-web"

import { mean } from "../metrics/probability"
import { Lexicon } from "./lexicon"
import type { EncoderFiles } from "./pack"
import { createTokenizer } from "./tokenizer"
import { unitSum } from "./vectors"

/** ONNX Runtime, set up by whoever knows where its WebAssembly lives. */
export interface Runtime {
  InferenceSession: { create(model: Uint8Array, options?: InferenceSession.SessionOptions): Promise<InferenceSession> }
  Tensor: TensorConstructor
}

/** The encoder's logit and the lexicon's, which calibration weighs into one. */
export interface Logits {
  logit: number
  lexical: number
}

export interface Encoding extends Logits {
  /** Absent where the pack has no such head. */
  claimLogit?: number
  harmLogit?: number
  /** The mean of the words' input embeddings. */
  wordVector: Float32Array
  /** The text's meaning, as a unit vector. */
  embedding: Float32Array
  partial: boolean
}

interface Piece {
  id: number
  /** The position of the word that it spells. */
  word: number
}

export function weighed({ slope, lexiconSlope = 0 }: { slope: number; lexiconSlope?: number }, logits: Logits): number {
  return slope * logits.logit + lexiconSlope * logits.lexical
}

/** Bounds the time that one long post can keep others waiting. */
const MOST_WINDOWS = 8
const LONGEST_PIECE = 16

export class Encoder {
  private readonly tokenizer: Tokenizer
  private readonly lexicon?: Lexicon
  private readonly marks: number[]
  private readonly windowSize: number

  private constructor(
    private readonly runtime: Runtime,
    private readonly session: InferenceSession,
    files: EncoderFiles,
  ) {
    this.tokenizer = createTokenizer(files.tokenizer, files.tokenizerConfig)
    this.lexicon = files.lexicon && new Lexicon(files.lexicon)
    this.marks = this.tokenizer.encode("").ids
    this.windowSize = files.tokenizerConfig.model_max_length - 2
  }

  static async create(runtime: Runtime, files: EncoderFiles): Promise<Encoder> {
    // A pack's graph is fused already. In WebAssembly, compiling the optimiser would be a third of the work of starting.
    const session = await runtime.InferenceSession.create(files.model, { graphOptimizationLevel: "disabled" })
    return new Encoder(runtime, session, files)
  }

  /** A long text is read in equal windows. It is as check-worthy as the highest of them, and means what they all do. */
  async encode(cleanedText: string): Promise<Encoding> {
    const capacity = MOST_WINDOWS * this.windowSize
    const readable = cleanedText.slice(0, capacity * LONGEST_PIECE)
    // No piece spans a space, and byte-level tokenizers need the space before a word.
    const words = readable.split(/(?= )/)
    const all = words.flatMap((text, word) =>
      this.tokenizer.encode(text, { add_special_tokens: false }).ids.map((id) => ({ id, word })),
    )
    const pieces = all.slice(0, capacity)
    const size = Math.ceil(pieces.length / Math.ceil(pieces.length / this.windowSize)) || 1

    const windows = [await this.run(pieces.slice(0, size), words)]
    for (let at = size; at < pieces.length; at += size) {
      windows.push(await this.run(pieces.slice(at, at + size), words))
    }
    return {
      ...windows.reduce((best, window) => (window.logit > best.logit ? window : best)),
      embedding: unitSum(windows.map(({ embedding }) => embedding)),
      partial: readable.length < cleanedText.length || pieces.length < all.length,
    }
  }

  /** One text at a time: int8 scales are chosen per run, so in a batch a score would depend on its neighbours. */
  private async run(pieces: Piece[], texts: string[]): Promise<Omit<Encoding, "partial">> {
    const ids = Int32Array.from(this.marks.toSpliced(1, 0, ...pieces.map(({ id }) => id)))
    const outputs = await this.session.run({ input_ids: new this.runtime.Tensor("int32", ids, [1, ids.length]) })
    const output = (name: string): Float32Array | undefined => outputs[name]?.data as Float32Array | undefined
    const [logits, wordVector] = [output("token_logits"), output("word_vector")]
    if (!logits || !wordVector) {
      throw new Error("the model pack's ONNX file lacks the outputs token_logits and word_vector")
    }

    const words = texts.slice(pieces[0]?.word ?? 0, (pieces.at(-1)?.word ?? 0) + 1).map((text) => text.trim())
    return {
      logit: mean([...logits]),
      lexical: this.lexicon?.logit(words) ?? 0,
      claimLogit: output("claim_logit")?.[0],
      harmLogit: output("harm_logit")?.[0],
      wordVector,
      // A pack of format 1 has no sentence embedding.
      embedding: output("embedding") ?? wordVector,
    }
  }
}
