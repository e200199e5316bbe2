import { cleanText } from "../../src/core/text/clean"
import type { Language } from "../../src/core/text/languages"
import type { DataFolder, Row } from "./data-folder"

export interface TestSet {
  name: string
  lang: Language
  rows: { text: string; checkWorthy: boolean }[]
}

function testSet(name: string, lang: Language, rows: Row[]): TestSet {
  return {
    name,
    lang,
    rows: rows.map((row) => ({
      text: row.tweet_text ?? "",
      checkWorthy: (row.check_worthiness ?? row.claim_worthiness) === "1",
    })),
  }
}

/** The four tweet test sets, with their text as published. They are for reporting only. */
export function tweetTestSets(data: DataFolder): TestSet[] {
  return [
    testSet("TrClaim-19", "tr", data.table("ct21-1a/turkish/dataset_dev_v1_turkish.tsv", "quotedTsv", 388)),
    testSet(
      "CheckThat! 2021 Turkish",
      "tr",
      data.table("ct21-1a/turkish/test-gold/dataset_test_v1_turkish_labels.tsv", "quotedTsv", 1013),
    ),
    testSet(
      "CheckThat! 2021 Arabic",
      "ar",
      data.table("ct21-1a/arabic/test-gold/CT21-AR-Test-T1-Labels.tsv", "plainTsv", 600),
    ),
    testSet("CheckThat! 2020 English", "en", data.table("ct20-task1-en/test-gold.tsv", "quotedTsv", 140)),
  ]
}

/** Every text that training must not see: the tweet, debate and claim-matching test sets. */
export function testTexts(data: DataFolder): string[] {
  const tweets = tweetTestSets(data).flatMap((set) => set.rows.map((row) => row.text))
  const debates = data
    .filesIn("ct20-task5-debates/test-gold")
    .flatMap((file) => data.lines(file).map((line) => line.split("\t")[2] ?? ""))
  const queries = data
    .table("ct20-task2-retrieval/test/tweets.queries.tsv", "quotedTsv", 200)
    .map((row) => row.tweet_content ?? "")
  return [...tweets, ...debates, ...queries].map(cleanText)
}
