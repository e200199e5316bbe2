import type { Claim } from "../../src/core/claims/claim"
import { factChecksIn } from "../../src/core/claims/fact-checks"
import { tidyClaim } from "../../src/core/claims/tidy-claim"
import { fieldsOf, stringOf } from "../../src/core/posts/fields"
import { jsonBody, replyFault, request } from "../web/request"
import { PassingFault, retrying } from "../web/retry"
import { Secret } from "../web/secret"
import type { Journal, Visit } from "./journal"

export interface GoogleOptions {
  google?: string[]
  googleSite?: string[]
  googleUrl: URL
  lang?: string[]
  since?: string
}

const PAGE_SIZE = 100
const TRIES = 5
const DAY_MS = 86_400_000

export const googleKey = ({ googleUrl }: GoogleOptions): Secret =>
  new Secret("FACT_CHECK_API_KEY", "a Google API key with the Fact Check Tools API enabled", googleUrl)

/** The API takes one query, site and language at a time. */
function searches({ google = [""], googleSite = [""], lang = [""], since }: GoogleOptions): URLSearchParams[] {
  const maxAgeDays = since ? String(Math.max(1, Math.ceil((Date.now() - Date.parse(since)) / DAY_MS) + 1)) : ""
  return google.flatMap((query) =>
    googleSite.flatMap((site) =>
      lang.map((languageCode) => {
        const reviewPublisherSiteFilter = site.replace(/^(https?:\/\/)?(www\.)?|\/$/gi, "")
        const all = { query, reviewPublisherSiteFilter, languageCode, maxAgeDays, pageSize: String(PAGE_SIZE) }
        return new URLSearchParams(Object.entries(all).filter(([, value]) => value))
      }),
    ),
  )
}

function fetchPage(base: URL, search: URLSearchParams, key: Secret, signal: AbortSignal): Promise<Visit> {
  const url = new URL(`${base.pathname.replace(/\/$/, "")}/v1alpha1/claims:search?${search}`, base)
  url.searchParams.set("key", key.value)
  return request(url, { signal }, async (reply) => {
    const body = await jsonBody(reply)
    const { error, claims, nextPageToken } = fieldsOf(body)
    const complaint = key.hiddenIn(stringOf(fieldsOf(error).message) ?? "no reason given")
    if (reply.status !== 200) throw replyFault(reply, `Google answered ${reply.status}: ${complaint}`)
    if (!body) throw new PassingFault(`${url.host} answered with something other than JSON`, "server")
    return { claims: factChecksIn(claims).flatMap((check) => tidyClaim(check) ?? []), next: stringOf(nextPageToken) }
  })
}

/** Each page of each search. Pages fetched earlier today come from the journal, and use no quota. */
export async function* googleClaims(
  options: GoogleOptions,
  journal: Journal,
  signal: AbortSignal,
): AsyncGenerator<Claim[]> {
  const key = googleKey(options)
  const today = new Date().toISOString().slice(0, 10)
  for (const search of searches(options)) {
    // A token that comes round again would never end the search.
    for (const asked = new Set<string>(); !asked.has(String(search));) {
      asked.add(String(search))
      const page = `google?${search}`
      const fetchIt = (): Promise<Visit> => fetchPage(options.googleUrl, search, key, signal)
      const { claims, next } =
        journal.recall(page, today) ?? journal.record(page, today, await retrying(signal, fetchIt, TRIES))
      yield claims
      if (next) search.set("pageToken", next)
    }
  }
}
