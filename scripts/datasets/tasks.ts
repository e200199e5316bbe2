import * as z from "zod"

import type { Metadata } from "../../src/core/features/metadata"
import { cleanText } from "../../src/core/text/clean"
import type { Language } from "../../src/core/text/languages"
import type { DataFolder, Row } from "./data-folder"
import { debateSentences } from "./debates"
import type { LabelledItem } from "./item"
import { arabic2020Rows, isCheckWorthy, trClaimJudgments } from "./labelled"
import type { TaskName } from "./task-names"

/** A collection with its published split. */
export interface Task {
  title: string
  train: (data: DataFolder) => LabelledItem[]
  /** Without one, the training rows are cross-validated. */
  test?: (data: DataFolder) => LabelledItem[]
  /** The rows to cross-validate, where `train` holds another task's test rows. */
  folded?: (data: DataFolder) => LabelledItem[]
  /** Each topic is ranked by itself, and the figures are means over topics. */
  perTopic?: boolean
}

const apiTweet = z.object({
  id_str: z.string(),
  user: z.object({ verified: z.boolean().default(false) }),
  possibly_sensitive: z.boolean().nullish(),
  is_quote_status: z.boolean().default(false),
  retweet_count: z.number(),
  favorite_count: z.number(),
})

function metadataIn(data: DataFolder, file: string): Map<string, Metadata> {
  return new Map(
    data.lines(file).map((line) => {
      const tweet = apiTweet.parse(JSON.parse(line))
      const flags = {
        verified: tweet.user.verified,
        sensitive: !!tweet.possibly_sensitive,
        quotes: tweet.is_quote_status,
      }
      return [tweet.id_str, { ...flags, reposts: tweet.retweet_count, likes: tweet.favorite_count }]
    }),
  )
}

function tweets(lang: Language, rows: Row[], metadata?: Map<string, Metadata>): LabelledItem[] {
  return rows.map((row) => {
    const { tweet_id: id = "", tweet_text: text = "", topic_id: topic = "" } = row
    return { id, text, lang, topic, checkWorthy: isCheckWorthy(row), group: text, metadata: metadata?.get(id) }
  })
}

function trClaim(data: DataFolder, part: string, rowCount: number): LabelledItem[] {
  const judgments = trClaimJudgments(data)
  const rows = data.table(`ct21-1a/turkish/dataset_${part}_v1_turkish.tsv`, "quotedTsv", rowCount)
  return tweets("tr", rows).map((item) => {
    const judgment = judgments.get(cleanText(item.text))
    return judgment ? { ...item, votes: judgment.votes, group: judgment.claim } : item
  })
}

function arabic(data: DataFolder, stem: string, rowCount: number): LabelledItem[] {
  const rows = data.table(`ct21-1a/arabic/${stem}-T1-Labels.tsv`, "plainTsv", rowCount)
  return tweets("ar", rows, metadataIn(data, `ct21-1a/arabic/${stem}-T1-Tweets.jsonl`))
}

function english(data: DataFolder, stem: string, rowCount: number, json = stem): LabelledItem[] {
  const rows = data.table(`ct20-task1-en/${stem}.tsv`, "quotedTsv", rowCount)
  return tweets("en", rows, metadataIn(data, `ct20-task1-en/${json}.json`))
}

function debates(data: DataFolder, part: "train" | "test-gold", from = 0, to = Infinity): LabelledItem[] {
  const sentences = debateSentences(data, part)
  const topics = new Set([...new Set(sentences.map(({ topic }) => topic))].slice(from, to))
  return sentences.filter(({ topic }) => topics.has(topic)).map((row) => ({ ...row, lang: "en", group: row.topic }))
}

export const TASKS = {
  trclaim19: {
    title: "TrClaim-19",
    train: (data) => trClaim(data, "train", 1899),
    test: (data) => trClaim(data, "dev", 388),
  },
  "ct21-tr": {
    title: "CheckThat! 2021 Turkish",
    train: (data) => [...trClaim(data, "train", 1899), ...trClaim(data, "dev", 388)],
    folded: (data) => trClaim(data, "train", 1899),
    test: (data) =>
      tweets("tr", data.table("ct21-1a/turkish/test-gold/dataset_test_v1_turkish_labels.tsv", "quotedTsv", 1013)),
  },
  "ct21-ar": {
    title: "CheckThat! 2021 Arabic",
    train: (data) => [...arabic(data, "CT21-AR-Train", 3444), ...arabic(data, "CT21-AR-Dev", 661)],
    test: (data) => arabic(data, "test-gold/CT21-AR-Test", 600),
  },
  "ct20-en": {
    title: "CheckThat! 2020 English",
    train: (data) => [...english(data, "training_v2", 672), ...english(data, "dev_v2", 150)],
    test: (data) => english(data, "test-gold", 140, "test-input"),
  },
  "ct20-debates": {
    title: "CheckThat! 2020 debates",
    train: (data) => debates(data, "train"),
    test: (data) => debates(data, "test-gold"),
    perTopic: true,
  },
  "ct20-ar-dev": {
    title: "CheckThat! 2020 Arabic, development",
    train: (data) => tweets("ar", arabic2020Rows(data), metadataIn(data, "ct20-task1-ar/CT20-AR-Train-T1-Tweets.gz")),
  },
  "ct20-en-dev": {
    title: "CheckThat! 2020 English, development",
    train: (data) => english(data, "training_v2", 672),
    test: (data) => english(data, "dev_v2", 150),
  },
  "ct20-debates-dev": {
    title: "CheckThat! 2020 debates, development",
    train: (data) => debates(data, "train", 0, 40),
    test: (data) => debates(data, "train", 40),
    perTopic: true,
  },
} satisfies Record<TaskName, Task>
