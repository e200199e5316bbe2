import { Tokenizer } from "@huggingface/tokenizers"
import type { InferenceSession, TensorConstructor } from "onnxruntime-common"

import { mean } from "../metrics/probability"
import type { EncoderFiles } from "./pack"

/** ONNX Runtime, set up by whoever knows where its WebAssembly lives. */
export interface Runtime {
  InferenceSession: { create(model: Uint8Array, options?: InferenceSession.SessionOptions): Promise<InferenceSession> }
  Tensor: TensorConstructor
}

export interface Encoding {
  logit: number
  /** The mean of the words' input embeddings. */
  wordVector: Float32Array
  partial: boolean
}

/** Bounds the time that one long post can keep others waiting. */
const MOST_WINDOWS = 8
const LONGEST_PIECE = 16

export class Encoder {
  private readonly tokenizer: Tokenizer
  private readonly windowSize: number

  private constructor(
    private readonly runtime: Runtime,
    private readonly session: InferenceSession,
    files: EncoderFiles,
  ) {
    this.tokenizer = new Tokenizer(files.tokenizer, files.tokenizerConfig)
    this.windowSize = files.tokenizerConfig.model_max_length - 2
  }

  static async create(runtime: Runtime, files: EncoderFiles): Promise<Encoder> {
    return new Encoder(runtime, await runtime.InferenceSession.create(files.model), files)
  }

  /** A long text is read in equal windows, and is as check-worthy as the highest of them. */
  async encode(cleanedText: string): Promise<Encoding> {
    const capacity = MOST_WINDOWS * this.windowSize
    const readable = cleanedText.slice(0, capacity * LONGEST_PIECE)
    const { ids } = this.tokenizer.encode(readable)
    const [start, end] = [ids.slice(0, 1), ids.slice(-1)]
    const words = ids.slice(1, -1).slice(0, capacity)
    const size = Math.ceil(words.length / Math.ceil(words.length / this.windowSize)) || 1

    let best = await this.run([...start, ...words.slice(0, size), ...end])
    for (let at = size; at < words.length; at += size) {
      const window = await this.run([...start, ...words.slice(at, at + size), ...end])
      if (window.logit > best.logit) best = window
    }
    return { ...best, partial: readable.length < cleanedText.length || words.length < ids.length - 2 }
  }

  /** One text at a time: int8 scales are chosen per run, so in a batch a score would depend on its neighbours. */
  private async run(ids: number[]): Promise<Omit<Encoding, "partial">> {
    const input = new this.runtime.Tensor("int32", Int32Array.from(ids), [1, ids.length])
    const outputs = await this.session.run({ input_ids: input })
    const [logits, wordVector] = [outputs.token_logits?.data, outputs.word_vector?.data]
    if (!(logits instanceof Float32Array && wordVector instanceof Float32Array)) {
      throw new Error("the model pack's ONNX file lacks the outputs token_logits and word_vector")
    }
    return { logit: mean([...logits]), wordVector }
  }
}
