import * as z from "zod"

import type { Claim } from "../../src/core/claims/claim"
import type { DataFolder } from "./data-folder"

/** A post, and the ids of the fact-checked claims that it makes. An unrelated post has none. */
export interface Query {
  text: string
  relevant: string[]
}

const SNOPES = "ct20-task2-retrieval"
const SNOPES_POSTS = { train: 800, dev: 197, test: 200 }
const LIAR_COLUMNS = ["row", "id", "verdict", "statement"]

/** The encoder leaves every fourth fact-check of the training posts alone, so that the matcher can be fitted on those. */
export const isForMatcher = (snopesId: string): boolean => Number(snopesId) % 4 === 0

export function snopesChecks(data: DataFolder): Claim[] {
  return data
    .table(`${SNOPES}/v3.0/verified_claims.docs.tsv`, "quotedTsv", 10_375)
    .map((row) => ({ id: row[""] ?? "", text: row.vclaim ?? "", title: row.title }))
}

/** The posts of CheckThat! 2020's claim retrieval task. */
export function snopesPosts(data: DataFolder, part: keyof typeof SNOPES_POSTS): Query[] {
  const links = data.lines(`${SNOPES}/${part}/tweet-vclaim-pairs.qrels`).map((line) => line.split("\t"))
  return data.table(`${SNOPES}/${part}/tweets.queries.tsv`, "quotedTsv", SNOPES_POSTS[part]).map((row) => ({
    text: row.tweet_content ?? "",
    relevant: [...new Set(links.flatMap(([post, , claim = ""]) => (post === row[""] ? claim : [])))],
  }))
}

export function teyitChecks(data: DataFolder): Claim[] {
  return data.table("factchecks-tr-teyit/claim_nodes.csv", "csv", 930).map(({ Name, Claim = "" }, at) => ({
    id: `teyit${at}`,
    title: Name,
    text: Claim.replace(/^İDDİA[^:]{0,20}:/, ""),
  }))
}

const googleClaims = z.array(
  z.object({ text: z.string().default(""), claimReview: z.array(z.object({ title: z.string().optional() })) }),
)

export function arabicChecks(data: DataFolder): Claim[] {
  return googleClaims
    .parse(JSON.parse(data.text("factchecks-ar-google-api/unique_claim_reviews.json")))
    .map(({ text, claimReview }, at) => ({ id: String(at), text, title: claimReview[0]?.title }))
}

export function liarChecks(data: DataFolder): Claim[] {
  return [
    ...data.table("factchecks-en-liar/test2.tsv", "quotedTsv", 1267, LIAR_COLUMNS),
    ...data.table("factchecks-en-liar/val2.tsv", "quotedTsv", 1284, LIAR_COLUMNS),
  ].map(({ id = "", statement = "" }) => ({ id, text: statement }))
}
