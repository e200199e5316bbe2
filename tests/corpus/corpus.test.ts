import fc from "fast-check"
import { expect, test } from "vitest"

import { Corpus } from "../../scripts/corpus/corpus"
import { scratchFolder } from "../support/command"
import { CUT, WHOLE } from "./x-files"

const scratch = scratchFolder()
let made = 0
const fresh = () => new Corpus(scratch.path(String(made++)), { create: true })
const held = (corpus) => corpus.database.prepare("SELECT id FROM posts ORDER BY id").pluck().all()

test("any order of additions and deletions leaves what was added and never deleted", () => {
  const corpus = fresh()
  let run = 0
  const ids = fc.array(fc.nat(80), { maxLength: 120, size: "max" })
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), ids), { maxLength: 6 }), (steps) => {
      const [prefix, posts, deleted] = [`${run++}-`, new Set(), new Set()]
      for (const [kind, numbers] of steps) {
        const batch = numbers.map((number) => prefix + number)
        if (kind === 0) {
          corpus.delete(batch)
          for (const id of batch) deleted.add(id)
        } else {
          const expected = batch.map((id) =>
            deleted.has(id) ? "deleted" : posts.has(id) ? "repeated" : posts.add(id) && "added",
          )
          expect(corpus.add(batch.map((id) => ({ id, text: id })))).toEqual(expected)
        }
      }
      expect(held(corpus).filter((id) => id.startsWith(prefix))).toEqual(
        [...posts].filter((id) => !deleted.has(id)).sort(),
      )
    }),
    { numRuns: 40 },
  )
})

test("a cut text gives way to the whole one, and another text under the same id is refused", () => {
  const corpus = fresh()
  const texts = [CUT, WHOLE, CUT, "Bambaşka bir gönderi"]
  expect(corpus.add(texts.map((text) => ({ id: "1", text })))).toEqual(["added", "completed", "repeated", "conflict"])
  expect(corpus.database.prepare("SELECT text FROM posts").pluck().all()).toEqual([WHOLE])
})

test("a repeated post brings what was not known of it", () => {
  const corpus = fresh()
  corpus.add([
    { id: "1", text: CUT, time: 7 },
    { id: "1", text: CUT, handle: "ayse" },
    { id: "1", text: WHOLE, lang: "tr-TR" },
  ])
  expect(corpus.database.prepare("SELECT * FROM posts").all()).toMatchObject([
    { text: WHOLE, time: 7, handle: "ayse", lang: "tr" },
  ])
})

test("reposts go with their original, and stay out", () => {
  const corpus = fresh()
  const repost = (id) => ({ id, text: "a", repostOf: { id: "1" } })
  corpus.add([{ id: "1", text: "a" }, repost("2"), { id: "3", text: "a" }])
  expect(corpus.delete(["1"])).toBe(2)
  expect(corpus.add([repost("4")])).toEqual(["deleted"])
  expect(held(corpus)).toEqual(["3"])
})

test.each(["AYSE_ornek", "41"])("erasing the author %s finds them under either name", (name) => {
  const corpus = fresh()
  const authors = [
    { authorId: "41", handle: "Ayse_Ornek" },
    { authorId: "41" },
    { handle: "ayse_ornek" },
    { repostOf: { handle: "Ayse_Ornek" } },
    { handle: "baskasi" },
  ]
  corpus.add(authors.map((author, id) => ({ id: String(id), text: "a", ...author })))
  expect(corpus.eraseAuthor(name)).toBe(4)
  corpus.add(authors.map((author, id) => ({ id: `new${id}`, text: "a", ...author })))
  expect(held(corpus)).toEqual(["4", "new4"])
})

test("a corpus of a later format is refused by name", () => {
  const corpus = fresh()
  corpus.database.pragma("user_version = 2")
  expect(() => new Corpus(corpus.folder)).toThrow(/format is 2, which needs a later release/)
})
