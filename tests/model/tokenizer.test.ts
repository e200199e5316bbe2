import { readFileSync } from "node:fs"
import { join } from "node:path"

import { Tokenizer } from "@huggingface/tokenizers"
import fc from "fast-check"
import { expect, test } from "vitest"

import { SHIPPED_PACK } from "../../scripts/paths"
import { createTokenizer } from "../../src/core/model/tokenizer"
import { CHATTER, CLAIMS } from "../support/texts"

test("gives the library's ids for any text, ties and unknown letters included", () => {
  const json = JSON.parse(readFileSync(join(SHIPPED_PACK, "tokenizer.json"), "utf8"))
  const [ours, library] = [createTokenizer(json, {}), new Tokenizer(json, {})]
  const part = fc.oneof(
    fc.constantFrom(...Object.values(CLAIMS), ...Object.values(CHATTER), " ", "<s>", "<unk>", "漢字", "𝒜", "\ud800"),
    fc.nat(json.model.vocab.length - 1).map((id) => json.model.vocab[id][0]),
    fc.tuple(fc.constantFrom(..."a0.!هı"), fc.nat(30)).map(([letter, times]) => letter.repeat(times)),
    fc.string({ unit: "grapheme", maxLength: 4 }),
  )
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      expect(ours.encode(parts.join("")).ids).toEqual(library.encode(parts.join("")).ids)
    }),
    { numRuns: 1000 },
  )
})
