import * as z from "zod"

import { cleanText } from "../../src/core/text/clean"
import type { Language } from "../../src/core/text/languages"
import type { DataFolder, Row } from "./data-folder"
import { lot, type LabelledExample } from "./example"

export interface Split {
  train: LabelledExample[]
  heldOut: LabelledExample[]
}

/** Whether the encoder leaves this TrClaim-19 claim's tweets alone. */
export const isHeldOutClaim = (claim: string): boolean => lot(claim) < 0.15

export const isCheckWorthy = (row: Row): boolean => (row.check_worthiness ?? row.claim_worthiness) === "1"

function checkThatRow(collection: string, lang: Language): (row: Row) => LabelledExample {
  return (row) => ({
    text: cleanText(row.tweet_text ?? ""),
    lang,
    collection,
    checkWorthy: isCheckWorthy(row),
    ...(row.claim === "0" || row.claim === "1" ? { claim: row.claim === "1" } : {}),
  })
}

/** By cleaned text: the claim that a tweet was found for, and the annotators' verdicts. */
export function trClaimJudgments(data: DataFolder): Map<string, { claim: string; votes: number; relevant: boolean }> {
  return new Map(
    data.table("trclaim19/trclaim19_v1_0.csv", "quotedTsv", 2287).map((row) => [
      cleanText(row.tweet ?? ""),
      {
        claim: row.claim ?? "",
        votes: Number(row.graded_check_wortiness) / 3,
        relevant: row.relevance_judgment === "1",
      },
    ]),
  )
}

/** Tweets on one claim resemble each other, so whole claims are held out. */
function trClaim(data: DataFolder): Split {
  const judged = trClaimJudgments(data)
  const split: Split = { train: [], heldOut: [] }
  const rows = data.table("ct21-1a/turkish/dataset_train_v1_turkish.tsv", "quotedTsv", 1899)
  for (const example of rows.map(checkThatRow("trclaim19", "tr"))) {
    const judgment = judged.get(example.text)
    example.votes = judgment?.votes
    if (judgment?.relevant) example.about = cleanText(judgment.claim)
    split[isHeldOutClaim(judgment?.claim ?? example.text) ? "heldOut" : "train"].push(example)
  }
  return split
}

function english2020(data: DataFolder): Split {
  const read = (file: string, rowCount: number): LabelledExample[] =>
    data.table(`ct20-task1-en/${file}`, "quotedTsv", rowCount).map(checkThatRow("ct20-en", "en"))
  return { train: read("training_v2.tsv", 672), heldOut: read("dev_v2.tsv", 150) }
}

const apiTweet = z.object({ id_str: z.string(), full_text: z.string().optional(), text: z.string().optional() })

export function arabic2020Rows(data: DataFolder): Row[] {
  const texts = new Map(
    data
      .lines("ct20-task1-ar/CT20-AR-Train-T1-Tweets.gz")
      .map((line) => apiTweet.parse(JSON.parse(line)))
      .map((tweet) => [tweet.id_str, tweet.full_text ?? tweet.text]),
  )
  return data
    .table("ct20-task1-ar/CT20-AR-Train-T1-Labels.txt", "plainTsv", 1500, ["topic_id", "tweet_id", "check_worthiness"])
    .map((row) => ({ ...row, tweet_text: texts.get(row.tweet_id ?? "") }))
}

function arabic2020(data: DataFolder): Split {
  return { train: arabic2020Rows(data).map(checkThatRow("ct20-ar", "ar")), heldOut: [] }
}

function arabic2021(data: DataFolder): Split {
  const read = (part: string, rowCount: number): LabelledExample[] =>
    data.table(`ct21-1a/arabic/CT21-AR-${part}-T1-Labels.tsv`, "plainTsv", rowCount).map(checkThatRow("ct21-ar", "ar"))
  return { train: read("Train", 3444), heldOut: read("Dev", 661) }
}

/** Task 1A holds claims only. Taking task 1B's rows, with non-claims as "no", gives a timeline's mix. */
function covid2022(data: DataFolder): Split {
  const read = (lang: Language, name: string, part: string, counts: [number, number, number]): LabelledExample[] => {
    const task = (id: string, rowCount: number): Row[] =>
      data.table(`ct22-task1/${name}/CT22_${name}_${id}_${part}.tsv`, "plainTsv", rowCount)
    const worthy = new Set(
      task("1A_checkworthy", counts[0]).flatMap((row) => (row.class_label === "1" ? row.tweet_text : [])),
    )
    const harmful = new Map(task("1C_harmful", counts[2]).map((row) => [row.tweet_text, row.class_label === "1"]))
    return task("1B_claim", counts[1]).map((row) => ({
      text: cleanText(row.tweet_text ?? ""),
      lang,
      collection: `ct22-${lang}`,
      checkWorthy: worthy.has(row.tweet_text),
      claim: row.class_label === "1",
      harm: harmful.get(row.tweet_text),
    }))
  }
  return {
    train: [
      ...read("tr", "turkish", "train", [2417, 2417, 2417]),
      ...read("ar", "arabic", "train", [2513, 3631, 3624]),
      ...read("ar", "arabic", "dev_test", [691, 996, 994]),
      ...read("en", "english", "train", [2122, 3324, 3323]),
    ],
    heldOut: [
      ...read("tr", "turkish", "dev", [222, 222, 222]),
      ...read("ar", "arabic", "dev", [235, 339, 336]),
      ...read("en", "english", "dev", [195, 307, 307]),
    ],
  }
}

export function labelledTweets(data: DataFolder): Split {
  const splits = [trClaim, english2020, arabic2020, arabic2021, covid2022].map((read) => read(data))
  return { train: splits.flatMap((split) => split.train), heldOut: splits.flatMap((split) => split.heldOut) }
}

export function claimBusterSentences(data: DataFolder): LabelledExample[] {
  return [
    ...data.table("claimbuster/groundtruth.csv", "csv", 1032),
    ...data.table("claimbuster/crowdsourced.csv", "csv", 22501),
  ].map((row) => ({
    text: cleanText(row.Text ?? ""),
    lang: "en",
    collection: "claimbuster",
    checkWorthy: row.Verdict === "1",
    claim: row.Verdict !== "-1",
  }))
}
