import type { Claim } from "../../../src/core/claims/claim"
import type { Language } from "../../../src/core/text/languages"
import type { DataFolder } from "../../datasets/data-folder"
import { lot, sample } from "../../datasets/example"
import { snopesChecks, snopesPosts, teyitChecks, type Query } from "../../datasets/fact-checks"
import { isHeldOutClaim, labelledTweets } from "../../datasets/labelled"
import { everydayTweets } from "../../datasets/unlabelled"

export interface Collection {
  claims: Claim[]
  queries: Query[]
}

export function snopes(data: DataFolder, part: "train" | "dev" | "test"): Collection {
  return { claims: snopesChecks(data), queries: snopesPosts(data, part).filter(({ relevant }) => relevant.length > 0) }
}

/** The posts that annotators found relevant to a claim on which the encoder was not trained. */
export function trClaim(data: DataFolder): Collection {
  const rows = data.table("trclaim19/trclaim19_v1_1.csv", "quotedTsv", 2188)
  return {
    claims: [...new Set(rows.map(({ claim = "" }) => claim))].map((text) => ({ id: text, text })),
    queries: rows
      .filter(({ claim = "", relevance_judgment }) => relevance_judgment === "1" && isHeldOutClaim(claim))
      .map(({ tweet = "", claim = "" }) => ({ text: tweet, relevant: [claim] })),
  }
}

/** MiDe22's Turkish posts that spread one of its 40 fact-checked claims, which lie among Teyit's others. */
export function mide(data: DataFolder, count: number): Collection {
  const number = (id = ""): string => id.replace(/^TR0?/, "")
  const events = data.table("mide22/mide22_tr_misinfo_events.csv", "csv", 40)
  const posts = data.table("mide22/mide22_tr_misinfo_tweets.tsv", "quotedTsv", 5064)
  const spreading = posts.filter(({ label }) => label === "False")
  return {
    claims: [...teyitChecks(data), ...events.map((row) => ({ id: number(row.EventNo), text: row.Event ?? "" }))],
    queries: sample(
      spreading.map(({ text = "", event_id }) => ({ text, relevant: [number(event_id)] })),
      count,
    ),
  }
}

/** Posts from other years and topics than the archives: claims about COVID-19, and as many everyday posts. */
export function unrelatedPosts(data: DataFolder, part: "tuning" | "report", count: number): Record<Language, Query[]> {
  const claims = labelledTweets(data).train.filter(({ collection, claim }) => collection.startsWith("ct22") && claim)
  const everyday = everydayTweets(data).report
  const inLanguage = (language: Language): Query[] =>
    [claims, everyday]
      .map((posts) =>
        posts.filter(({ lang, text }) => lang === language && lot(`unrelated ${text}`) < 0.5 === (part === "tuning")),
      )
      .flatMap((posts) => sample(posts, count / 2).map(({ text }) => ({ text, relevant: [] })))
  return { tr: inLanguage("tr"), ar: inLanguage("ar"), en: inLanguage("en") }
}
