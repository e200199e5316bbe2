import { gunzipSync } from "node:zlib"

import type { Claim } from "../../src/core/claims/claim"
import { readClaims, type ClaimsOptions } from "../../src/core/claims/read-claims"
import { wholeBody, type Reply } from "../web/request"
import { readListing, type Listing } from "./listing"
import { readPage } from "./page"

/** The sitemap protocol's own limit. */
const LARGEST_SITEMAP = 52_428_800

export interface Document {
  url: URL
  listing?: Listing
  page?: ReturnType<typeof readPage>
  /** From a table or a data feed. */
  claims?: Claim[]
}

/** A sitemap, feed or page. Anything else, such as an image, is not downloaded. */
export async function readMarkup(reply: Reply, url: URL): Promise<Document> {
  const type = reply.headers.get("content-type") ?? ""
  if (/^(image|video|audio)\/|pdf/.test(type)) return { url }
  const body = await wholeBody(reply)
  const isZipped = body[0] === 0x1f && body[1] === 0x8b
  const charset = /charset="?([\w-]+)/i.exec(type)?.[1]
  const text = new TextDecoder(charset).decode(isZipped ? gunzipSync(body, { maxOutputLength: LARGEST_SITEMAP }) : body)
  const listing = readListing(text, url)
  return listing ? { url, listing } : { url, page: readPage(text, url) }
}

/** What the user's own address leads to, which may also be a file of claims. */
export async function readDocument(reply: Reply, url: URL, options: ClaimsOptions): Promise<Document> {
  const type = reply.headers.get("content-type") ?? ""
  const isFile = /json|csv|separated|spreadsheet/.test(type) || /\.(jsonl?|ndjson|[ct]sv|xlsx)$/i.test(url.pathname)
  return isFile ? { url, claims: await readClaims(url.pathname, reply.body, options) } : readMarkup(reply, url)
}
