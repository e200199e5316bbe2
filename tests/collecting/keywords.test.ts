import fc from "fast-check"
import { expect, test, vi } from "vitest"

import { keywordMatcher } from "../../scripts/crawl/keyword-matcher"
import { readKeywords } from "../../scripts/crawl/keywords"
import { keywordGroups, xQuery } from "../../scripts/crawl/x-query"
import { Secret } from "../../scripts/web/secret"
import { scratchFolder } from "../support/command"

const scratch = scratchFolder()

test("a keyword file is read as people type it", async () => {
  const typed = '\uFEFF# elections\r\n\r\n seçim , "asgari  ücret";#deprem\r\n1,5 milyon\r\nزلزال، لقاح\r\nseçim\r\n---'
  const keywords = await readKeywords(scratch.write("typed.txt", typed))
  expect(keywords).toEqual(["seçim", "asgari ücret", "#deprem", "1,5 milyon", "زلزال", "لقاح"])
})

test.each([
  ["istanbul", "İSTANBUL'da yağmur", true],
  ["seçim", "seçimler yaklaşıyor", false],
  ["seçim*", "seçimler yaklaşıyor", true],
  ["asgari ücret", "Asgari\nücret arttı", true],
  ["asgari ücret", "ücret asgari düzeyde", false],
  ["احمد", "قال أَحْمَد", true],
  ["deprem", "#Deprem oldu", true],
  ["#deprem", "#DEPREM oldu", true],
  ["#deprem", "deprem oldu", false],
  ["@ada.example.org", "Bak @Ada.example.org.", true],
  ["🗳️", "oy ver 🗳️", true],
  ["a.c|x", "abc", false],
])("the keyword %j in %j: %s", (keyword, text, found) => {
  expect(keywordMatcher([keyword])(text)).toBe(found)
})

test("no keyword acts as an operator of X", async () => {
  const keywords = await readKeywords(scratch.write("operators.txt", 'OR\n-spam\nfrom:ada\na") OR (b\\\n#x OR y'))
  expect(xQuery(keywords, ["tr", "ar"])).toBe(
    '("OR" OR "-spam" OR "from:ada" OR "a ) OR (b" OR "#x OR y") (lang:tr OR lang:ar) -is:retweet',
  )
  expect(() => xQuery(["seçim*"])).toThrow("X has no wildcards")
})

test("grouping keeps every keyword, in queries that fit", () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-zç ]{1,200}$/, { size: "max" })), (keywords) => {
      const groups = keywordGroups(keywords, ["tr"], 512)
      expect(groups.flat()).toEqual(keywords)
      for (const group of groups) expect(xQuery(group, ["tr"]).length).toBeLessThanOrEqual(512)
    }),
  )
})

test("a key may not be sent unencrypted beyond this machine", () => {
  vi.stubEnv("SOME_KEY", "key")
  expect(() => new Secret("SOME_KEY", "a key", new URL("http://proxy.invalid"))).toThrow("unencrypted")
  vi.unstubAllEnvs()
})
