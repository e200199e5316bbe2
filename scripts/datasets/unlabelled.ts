import type { Claim } from "../../src/core/claims/claim"
import { cleanText } from "../../src/core/text/clean"
import type { Language } from "../../src/core/text/languages"
import type { DataFolder } from "./data-folder"
import { lot, type Example } from "./example"
import { arabicChecks, liarChecks, teyitChecks } from "./fact-checks"

function examples(collection: string, lang: Language, texts: (string | undefined)[]): Example[] {
  return texts.map((text) => ({ text: cleanText(text ?? ""), lang, collection }))
}

/** Collections of talk rather than news, in which few posts are worth checking. */
export const CHATTER = new Set(["offenseval", "arsarcasm-dialect", "tweeteval-offensive"])

/** Tweets with no check-worthiness labels: the nearest thing here to an ordinary timeline. */
export function everydayTweets(data: DataFolder): Record<"train" | "heldOut" | "report", Example[]> {
  const turkish = data.table("unlabelled-tr-offenseval/offenseval-tr-training-v1.tsv", "plainTsv", 31756)
  const arabic = [
    ...data.table("unlabelled-ar-arsarcasm/training_data.csv", "csv", 12548),
    ...data.table("unlabelled-ar-arsarcasm/testing_data.csv", "csv", 3000),
  ]
  const all = [
    ...examples(
      "offenseval",
      "tr",
      turkish.map((row) => row.tweet),
    ),
    ...arabic.flatMap((row) =>
      examples(row.dialect === "msa" ? "arsarcasm-standard" : "arsarcasm-dialect", "ar", [row.tweet]),
    ),
    ...examples("tweeteval-offensive", "en", data.lines("unlabelled-en-tweeteval/offensive/train_text.txt")),
    ...examples("tweeteval-sentiment", "en", data.lines("unlabelled-en-tweeteval/sentiment/test_text.txt")),
  ]
  const between = (from: number, to: number): Example[] =>
    all.filter(({ text }) => text && lot(text) >= from && lot(text) < to)
  return { heldOut: between(0, 0.05), report: between(0.05, 0.1), train: between(0.1, 1) }
}

/** Claims that fact-checkers chose to check, on many topics that the labelled tweets lack. */
export function checkedClaims(data: DataFolder): Example[] {
  const texts = (checks: Claim[]): string[] => checks.map(({ text }) => text)
  return [
    ...examples("teyit", "tr", texts(teyitChecks(data))),
    ...examples("google-fact-check", "ar", texts(arabicChecks(data))),
    ...examples("liar", "en", texts(liarChecks(data))),
  ]
}
