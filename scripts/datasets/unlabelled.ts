import * as z from "zod"

import { cleanText } from "../../src/core/text/clean"
import type { Language } from "../../src/core/text/languages"
import type { DataFolder } from "./data-folder"
import { lot, type Example } from "./example"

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

const LIAR_COLUMNS = ["row", "id", "verdict", "statement"]

interface FactCheck {
  claim?: string
  title?: string
}

export function teyitFactChecks(data: DataFolder): FactCheck[] {
  return data
    .table("factchecks-tr-teyit/claim_nodes.csv", "csv", 930)
    .map((row) => ({ claim: row.Claim?.replace(/^İDDİA[^:]{0,20}:/, ""), title: row.Name }))
}

const googleClaims = z.array(
  z.object({ text: z.string().optional(), claimReview: z.array(z.object({ title: z.string().optional() })) }),
)

export function arabicFactChecks(data: DataFolder): FactCheck[] {
  return googleClaims
    .parse(JSON.parse(data.text("factchecks-ar-google-api/unique_claim_reviews.json")))
    .map(({ text, claimReview }) => ({ claim: text, title: claimReview[0]?.title }))
}

/** Claims that fact-checkers chose to check, on many topics that the labelled tweets lack. */
export function checkedClaims(data: DataFolder): Example[] {
  const teyit = teyitFactChecks(data).map(({ claim }) => claim)
  const google = arabicFactChecks(data).map(({ claim }) => claim)
  const liar = [
    ...data.table("factchecks-en-liar/test2.tsv", "quotedTsv", 1267, LIAR_COLUMNS),
    ...data.table("factchecks-en-liar/val2.tsv", "quotedTsv", 1284, LIAR_COLUMNS),
  ].map((row) => row.statement)
  return [
    ...examples("teyit", "tr", teyit),
    ...examples("google-fact-check", "ar", google),
    ...examples("liar", "en", liar),
  ]
}
