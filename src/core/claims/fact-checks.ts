import { decodeHTMLStrict } from "entities"

import { isObject } from "../tables/json-rows"
import type { Claim } from "./claim"

type Node = Record<string, unknown>
/** Far deeper than any publisher nests its markup. */
const DEEPEST = 32

const nodesOf = (value: unknown): Node[] => [value].flat().filter(isObject)

/** JSON-LD lets any value be a list or a {"@value"}, and sites leave HTML in their strings. */
function wording(value: unknown): string | undefined {
  const [first] = [value].flat()
  const text = isObject(first) ? first["@value"] : first
  if (typeof text !== "string" && typeof text !== "boolean") return undefined
  const bare = decodeHTMLStrict(String(text)).replace(/<\/?(?:a|b|br|div|em|i|p|span|strong|u)(?:\s[^<>]*)?\/?>/g, " ")
  return bare.replace(/\s+/g, " ").trim() || undefined
}

function fromClaimReview(review: Node, byId: Map<unknown, Node>): Partial<Claim> {
  const follow = (value: unknown): Node => {
    const [node = {}] = nodesOf(value)
    return { ...byId.get(node["@id"]), ...node }
  }
  const checker = [...nodesOf(review.author), ...nodesOf(review.publisher)].map(follow)
  const organisation = checker.find((node) => node["@type"] !== "Person" && wording(node.name)) ?? checker[0]
  const rating = follow(review.reviewRating)
  const page = follow(review.mainEntityOfPage)
  return {
    text: wording(review.claimReviewed) ?? wording(follow(review.itemReviewed).text),
    title: wording(review.headline) ?? wording(review.name),
    lang: wording(review.inLanguage) ?? wording(follow(review.inLanguage).alternateName),
    publisher: wording(organisation?.name) ?? wording(review.author),
    // The numeric rating is left out: each publisher has its own scale.
    verdict: wording(rating.alternateName) ?? wording(rating.name),
    date: wording(review.datePublished) ?? wording(review.dateCreated) ?? wording(review.dateModified),
    url: [review.url, review.mainEntityOfPage, page.url, page["@id"]].map(wording).find(Boolean),
  }
}

/** One claim of Google's API, which several publishers may have reviewed. */
function fromGoogle(claim: Node): Partial<Claim>[] {
  const reviews = nodesOf(claim.claimReview)
  return (reviews.length > 0 ? reviews : [{}]).map((review: Node) => {
    const [publisher = {}] = nodesOf(review.publisher)
    return {
      text: wording(claim.text) ?? wording(review.title),
      title: wording(review.title),
      lang: wording(review.languageCode),
      publisher: wording(publisher.name) ?? wording(publisher.site),
      verdict: wording(review.textualRating),
      date: wording(review.reviewDate) ?? wording(claim.claimDate),
      url: wording(review.url),
    }
  })
}

function collectNodes(value: unknown, nodes: Node[], depth: number): Node[] {
  if (typeof value !== "object" || !value || depth > DEEPEST) return nodes
  if (isObject(value)) nodes.push(value)
  for (const child of Object.values(value)) collectNodes(child, nodes, depth + 1)
  return nodes
}

const isReview = (node: Node): boolean =>
  "claimReviewed" in node ||
  [node["@type"]].flat().some((type) => typeof type === "string" && /ClaimReview$/.test(type))

const isGoogleClaim = (node: Node): boolean =>
  "claimReview" in node ? !nodesOf(node.claimReview).some(isReview) : "claimant" in node || "claimDate" in node

/** The fact-checks anywhere in some JSON-LD, or in a reply of Google's Fact Check API. */
export function factChecksIn(value: unknown): Partial<Claim>[] {
  const nodes = collectNodes(value, [], 0)
  const byId = new Map(nodes.filter((node) => node["@id"] && Object.keys(node).length > 2).map((n) => [n["@id"], n]))
  return nodes.flatMap((node) => {
    if (isReview(node)) return fromClaimReview(node, byId)
    return isGoogleClaim(node) ? fromGoogle(node) : []
  })
}
