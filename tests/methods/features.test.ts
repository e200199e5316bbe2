import { gzipSync } from "node:zlib"

import { describe, expect, test } from "vitest"

import { readWordVectors } from "../../scripts/methods/word-vector-file"
import { characterGrams, textGrams } from "../../src/core/features/character-grams"
import { grammarFeatures } from "../../src/core/features/grammar"
import { metadataFeatures } from "../../src/core/features/metadata"
import { termVectors, vocabularyOf } from "../../src/core/features/term-vectors"
import { CLAIM_WORDS, TOPICS } from "../../src/core/features/word-lists"
import { stems } from "../../src/core/features/words"
import { Lexicon, lexiconBytes } from "../../src/core/model/lexicon"
import { predictLogit } from "../../src/core/learning/logistic-regression"
import { scratchFolder } from "../support/command"
import { CLAIMS } from "../support/texts"

const scratch = scratchFolder()

test.each([
  ["tr", "IŞIKLAR ve İzmir'deki 40 okullar https://t.co/x", ["ışık", "izmir", "okul"]],
  ["en", "The taxes are rising by 40%, @ada is running", ["tax", "rise", "run"]],
])("the bag of words in %s", (lang, text, expected) => {
  expect(stems({ text, lang })).toEqual(expected)
})

test("Arabic spellings of a word are one term", () => {
  const [careful, casual] = ["إِصَابة في مستشفى", "اصابه مستشفي"].map((text) => stems({ text, lang: "ar" }))
  expect([careful.length, careful]).toEqual([2, casual])
})

test("grammar: parts of speech, degrees and the word list", () => {
  expect(grammarFeatures("Workers pay higher taxes and the biggest firms quickly earn more.")).toEqual({
    partsOfSpeech: [3, 2, expect.any(Number), expect.any(Number)],
    degrees: [2, 1],
    listed: [1],
  })
  expect(grammarFeatures("My honest sister is a clever teacher.")).toMatchObject({ degrees: [0, 0], listed: [0] })
  expect([CLAIM_WORDS.size, Object.keys(TOPICS).length]).toEqual([66, 11])
})

test("the eight metadata fields", () => {
  const metadata = { verified: true, sensitive: false, quotes: true, reposts: 0, likes: 9 }
  expect(metadataFeatures("See #news, ada@example.org", metadata)).toEqual([1, 0, 1, 0, 1, 0, 0, Math.log1p(9)])
})

test("a word's n-gram buckets never change, since packs store them", () => {
  expect(characterGrams("Aşı")).toMatchInlineSnapshot(`
    [
      86027,
      61209,
      9924,
      62863,
      242049,
      126378,
      112896,
      60513,
      174896,
      52002,
    ]
  `)
})

test("a stored lexicon gives its regression's logit", () => {
  const documents = [...Object.values(CLAIMS), ...Object.values(CLAIMS)].map(textGrams)
  const vocabulary = vocabularyOf(documents, "tf-idf")
  const weights = vocabulary.terms.map((_, at) => Math.sin(at) + 0.2)
  const text = `${CLAIMS.tr} zzz ${CLAIMS.tr}`
  const [{ features, positions }] = termVectors(vocabulary, [textGrams(text)])
  const logit = new Lexicon(lexiconBytes(vocabulary, weights)).logit(text.split(" "))
  expect(logit).toBeCloseTo(predictLogit({ weights, intercept: 0 }, features, positions), 2)
})

describe("word vectors", () => {
  // The bytes of 10.0000095 hold a line feed and a space.
  const entries = [
    ["İzmir", 1, 2],
    ["other", 5, 6],
    ["izmir", 7, 8],
    ["ضريبة", -0.5, Math.fround(10.0000095)],
  ]
  const text = entries.map((entry) => entry.join(" ")).join("\n")
  const binary = Buffer.concat([
    Buffer.from("4 2\n"),
    ...entries.flatMap(([word, ...vector]) =>
      [`${word} `, Float32Array.from(vector).buffer, "\n"].map((part) => Buffer.from(part)),
    ),
  ])
  const read = (name, content) => readWordVectors(scratch.write(name, content), new Set(["izmir", "ضريبة", "absent"]))

  test.each([
    ["fasttext.vec", `4 2\n${text.replaceAll("\n", " \r\n")}\n`],
    ["glove.txt", text],
    ["fasttext.vec.gz", gzipSync(`4 2\n${text}`)],
    ["word2vec.bin", binary],
    ["word2vec.bin.gz", gzipSync(binary)],
  ])("are read from %s", async (name, content) => {
    expect([...(await read(name, content))]).toEqual(
      [entries[0], entries[3]].map(([, ...vector], at) => [["izmir", "ضريبة"][at], vector]),
    )
  })

  test.each([
    ["model.bin", Buffer.from(Int32Array.of(793712314, 12).buffer), /use the \.vec file/],
    ["cut.bin", binary.subarray(0, -5), /ends in the middle/],
    ["short.vec", "1 2\nizmir 1", /is not 2 numbers/],
    ["notes.txt", "nothing of use", /none of the rows' words/],
  ])("%s is refused", async (name, content, message) => {
    await expect(read(name, content)).rejects.toThrow(message)
  })
})
