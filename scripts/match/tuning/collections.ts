import * as z from "zod"

import type { Claim } from "../../../src/core/claims/claim"
import type { Language } from "../../../src/core/text/languages"
import type { DataFolder } from "../../datasets/data-folder"
import { lot, sample } from "../../datasets/example"
import { labelledTweets } from "../../datasets/labelled"
import { everydayTweets } from "../../datasets/unlabelled"

export interface Query {
  text: string
  /** The ids of the claims that it makes. An unrelated post has none. */
  relevant: string[]
}

export interface Collection {
  claims: Claim[]
  queries: Query[]
}

const SNOPES = "ct20-task2-retrieval"
const SNOPES_QUERIES = { train: 800, dev: 197, test: 200 }
/** As in the encoder's training, which leaves these TrClaim-19 claims and every fourth Snopes one alone. */
const HELD_OUT_CLAIMS = 0.15

export function snopes(data: DataFolder, part: keyof typeof SNOPES_QUERIES): Collection {
  const links = data.lines(`${SNOPES}/${part}/tweet-vclaim-pairs.qrels`).map((line) => line.split("\t"))
  const queries = data.table(`${SNOPES}/${part}/tweets.queries.tsv`, "quotedTsv", SNOPES_QUERIES[part]).map((row) => ({
    text: row.tweet_content ?? "",
    relevant: [...new Set(links.flatMap(([post, , claim = ""]) => (post === row[""] ? claim : [])))],
  }))
  const rows = data.table(`${SNOPES}/v3.0/verified_claims.docs.tsv`, "quotedTsv", 10_375)
  return {
    claims: rows.map((row) => ({ id: row[""] ?? "", text: row.vclaim ?? "", title: row.title })),
    queries: queries.filter(({ relevant }) => relevant.length > 0),
  }
}

export const isUnseenByEncoder = ({ relevant }: Query): boolean => relevant.every((id) => Number(id) % 4 === 0)

/** The posts that annotators found relevant to a claim on which the encoder was not trained. */
export function trClaim(data: DataFolder): Collection {
  const rows = data.table("trclaim19/trclaim19_v1_1.csv", "quotedTsv", 2188)
  return {
    claims: [...new Set(rows.map(({ claim = "" }) => claim))].map((text) => ({ id: text, text })),
    queries: rows
      .filter(({ claim = "", relevance_judgment }) => relevance_judgment === "1" && lot(claim) < HELD_OUT_CLAIMS)
      .map(({ tweet = "", claim = "" }) => ({ text: tweet, relevant: [claim] })),
  }
}

export function teyit(data: DataFolder): Claim[] {
  const rows = data.table("factchecks-tr-teyit/claim_nodes.csv", "csv", 930)
  return rows.map(({ Name, Claim = "" }, at) => ({
    id: `teyit${at}`,
    title: Name,
    text: Claim.replace(/^İDDİA[^:]*:/, ""),
  }))
}

/** MiDe22's Turkish posts that spread one of its 40 fact-checked claims, which lie among Teyit's others. */
export function mide(data: DataFolder, count: number): Collection {
  const number = (id = ""): string => id.replace(/^TR0?/, "")
  const events = data.table("mide22/mide22_tr_misinfo_events.csv", "csv", 40)
  const posts = data.table("mide22/mide22_tr_misinfo_tweets.tsv", "quotedTsv", 5064)
  const spreading = posts.filter(({ label }) => label === "False")
  return {
    claims: [...teyit(data), ...events.map((row) => ({ id: number(row.EventNo), text: row.Event ?? "" }))],
    queries: sample(
      spreading.map(({ text = "", event_id }) => ({ text, relevant: [number(event_id)] })),
      count,
    ),
  }
}

export function arabicArchive(data: DataFolder): Claim[] {
  const review = z.object({ text: z.string(), claimReview: z.array(z.object({ title: z.string().optional() })) })
  const reviews = z.array(review).parse(JSON.parse(data.text("factchecks-ar-google-api/unique_claim_reviews.json")))
  return reviews.map(({ text, claimReview }, at) => ({ id: String(at), text, title: claimReview[0]?.title }))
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
