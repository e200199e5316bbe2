import * as z from "zod/mini"

import { LANGUAGES } from "../text/languages"

/** Format 2 added the sentence embedding and the two signals to the ONNX file's outputs, and the lexicon. */
export const PACK_FORMAT = 2
export const MANIFEST_FILE = "pack.json"
export const PACK_FILES = {
  model: "onnx/model_quantized.onnx",
  config: "config.json",
  tokenizer: "tokenizer.json",
  tokenizerConfig: "tokenizer_config.json",
  calibration: "calibration.json",
  ranker: "ranker.json",
} as const
/** A pack has one if its manifest lists it. */
export const LEXICON_FILE = "lexicon.bin"

const manifestSchema = z.object({ format: z.int(), sha256: z.optional(z.record(z.string(), z.string())) })
const tokenizerConfigSchema = z.looseObject({ model_max_length: z.int().check(z.minimum(8)) })
const calibrationSchema = z.partialRecord(
  z.enum(LANGUAGES),
  z.object({
    slope: z.number(),
    lexiconSlope: z.optional(z.number()),
    intercept: z.number(),
    threshold: z.number().check(z.gt(0), z.lt(1)),
  }),
)
const rankerSchema = z.object({ weights: z.array(z.number()), intercept: z.number() })

export type Calibration = z.infer<typeof calibrationSchema>
export type Bytes = Uint8Array<ArrayBuffer>
export type ReadPackFile = (path: string) => Promise<Bytes>

/** All that is needed to turn a text into a raw logit. */
export interface EncoderFiles {
  model: Bytes
  tokenizer: object
  tokenizerConfig: z.infer<typeof tokenizerConfigSchema>
  lexicon?: Uint8Array
}

export interface Pack extends EncoderFiles {
  /** Changes with any of the pack's files, so that stored scores and embeddings can be tied to it. */
  id: string
  calibration: Calibration
  ranker: z.infer<typeof rankerSchema>
}

export async function sha256(bytes: Bytes): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("")
}

async function readJson<T>(read: ReadPackFile, path: string, schema: z.ZodMiniType<T>): Promise<T> {
  const text = new TextDecoder().decode(await read(path))
  try {
    return schema.parse(JSON.parse(text))
  } catch (cause) {
    throw new Error(`the model pack is damaged: ${path} is not valid`, { cause })
  }
}

export async function readEncoderFiles(read: ReadPackFile): Promise<EncoderFiles> {
  const [model, tokenizer, tokenizerConfig] = await Promise.all([
    read(PACK_FILES.model),
    readJson(read, PACK_FILES.tokenizer, z.looseObject({})),
    readJson(read, PACK_FILES.tokenizerConfig, tokenizerConfigSchema),
  ])
  return { model, tokenizer, tokenizerConfig }
}

async function readPart(readFile: ReadPackFile, path: string): Promise<Bytes> {
  return readFile(path).catch((cause: unknown) => {
    throw new Error(`the model pack is incomplete: cannot read ${path}`, { cause })
  })
}

/** Reads pack.json alone, which is enough to know the pack's id. */
export async function readManifest(readFile: ReadPackFile): Promise<{ id: string; checksums: Record<string, string> }> {
  const { format, sha256: checksums = {} } = await readJson(
    (path) => readPart(readFile, path),
    MANIFEST_FILE,
    manifestSchema,
  )
  if (format < 1 || format > PACK_FORMAT) {
    throw new Error(`the model pack has format ${format}; this version of Kalbur reads formats 1 to ${PACK_FORMAT}`)
  }
  const all = [...Object.values(PACK_FILES), LEXICON_FILE].flatMap((path) => checksums[path] ?? [])
  return { id: (await sha256(new TextEncoder().encode(all.join()))).slice(0, 16), checksums }
}

/** Reads a pack, and refuses it unless every file that it uses matches its checksum. */
export async function readPack(readFile: ReadPackFile): Promise<Pack> {
  const { id, checksums } = await readManifest(readFile)
  const readChecked: ReadPackFile = async (path) => {
    const bytes = await readPart(readFile, path)
    if ((await sha256(bytes)) !== checksums[path]) {
      throw new Error(`the model pack is damaged: ${path} does not match its checksum`)
    }
    return bytes
  }
  const [encoder, calibration, ranker, lexicon] = await Promise.all([
    readEncoderFiles(readChecked),
    readJson(readChecked, PACK_FILES.calibration, calibrationSchema),
    readJson(readChecked, PACK_FILES.ranker, rankerSchema),
    checksums[LEXICON_FILE] ? readChecked(LEXICON_FILE) : undefined,
  ])
  return { ...encoder, id, calibration, ranker, lexicon }
}
