import { execFileSync } from "node:child_process"
import { existsSync } from "node:fs"
import { join } from "node:path"

import { beforeAll, describe, expect, test } from "vitest"

import { dropIndex } from "../../scripts/bench/corpus/opensearch-index"
import { DataFolder } from "../../scripts/datasets/data-folder"
import { COMMAND, REFERENCE } from "../../scripts/paths"
import { similarity } from "../../src/core/selection/similarity"
import { searchText } from "../../src/core/text/search-words"
import { kalbur, scratchFolder } from "../support/command"

const folder = join(REFERENCE, "data")
const scratch = scratchFolder()
const server = process.env.KALBUR_OPENSEARCH

describe.runIf(existsSync(folder))("TrClaim-19 among the other Turkish tweets", () => {
  const TRCLAIM = "trclaim19/trclaim19_v1_1.csv"
  const corpus = scratch.path("turkish")
  const data = new DataFolder(folder)
  function select(...more) {
    const args = ["select", "--corpus", corpus, "--claims", join(folder, TRCLAIM), "--text-column", "claim", ...more]
    const output = execFileSync(process.execPath, [COMMAND, ...args], {
      encoding: "utf8",
      maxBuffer: Infinity,
      stdio: "pipe",
    })
    return output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
  }
  let relevant, selected
  const shareFound = (isFound) => relevant.filter(isFound).length / relevant.length

  beforeAll(() => {
    const others = ["ct22-task1/turkish", "ct21-1a/turkish/test-gold", "unlabelled-tr-offenseval"].flatMap((name) =>
      data.filesIn(name),
    )
    const files = [TRCLAIM, "mide22/mide22_tr_misinfo_tweets.tsv", ...others].map((file) => join(folder, file))
    expect(kalbur(["import", ...files, "--corpus", corpus]).rows).toMatchObject([{ added: 42_642, rejected: 0 }])
    relevant = data
      .table(TRCLAIM, "quotedTsv", 2188)
      .filter((row) => row.relevance_judgment === "1")
      .map(({ tweet }) => tweet)
    selected = select()
  })

  // The collection holds near-duplicates, of which the default keeps one on purpose.
  test("the default recovers 95% of the relevant tweets word for word, and 99% with their near-duplicates", () => {
    const texts = new Set(selected.map(({ text }) => text))
    const words = [...texts].map(searchText)
    expect(shareFound((tweet) => texts.has(tweet))).toBeGreaterThan(0.93)
    expect(shareFound((tweet) => words.includes(searchText(tweet)))).toBeGreaterThan(0.95)
    expect(
      shareFound((tweet) => texts.has(tweet) || words.some((other) => similarity(searchText(tweet), other) >= 0.8)),
    ).toBeGreaterThan(0.99)
  })

  test("with near-duplicates allowed, it recovers 95% of them letter for letter", () => {
    const texts = new Set(select("--similarity", "1").map(({ text }) => text))
    expect(shareFound((tweet) => texts.has(tweet))).toBeGreaterThan(0.95)
  })

  test.runIf(server)("OpenSearch selects substantially the same posts", async () => {
    const remote = new Set(select("--opensearch", server).map(({ id }) => id))
    await dropIndex(server, corpus)
    expect(selected.filter(({ id }) => remote.has(id)).length / selected.length).toBeGreaterThan(0.98)
  })
})

test.runIf(existsSync(join(REFERENCE, "x", "api")))(
  "every real sample of posts imports but for one post that has only a picture",
  () => {
    const samples = new DataFolder(join(REFERENCE, "x"))
      .filesIn("api")
      .filter((name) => /v1|v2|zeeschuimer|graphql|archive-tweets/.test(name))
    const result = kalbur([
      "import",
      ...samples.map((name) => join(REFERENCE, "x", name)),
      "--corpus",
      scratch.path("samples"),
    ])
    expect(result.rows).toMatchObject([{ added: 38, rejected: 1 }])
  },
)
