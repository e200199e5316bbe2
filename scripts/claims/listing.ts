import { decodeXML } from "entities"
import { XMLParser } from "fast-xml-parser"

import { isoDate } from "../../src/core/claims/dates"
import { fieldsOf, listOf, stringOf, type Fields } from "../../src/core/posts/fields"

export interface Listed {
  url: URL
  /** When it last changed, as its list spells it. */
  changed: string
  day?: string
}

/** What a sitemap or feed names: pages, and further sitemaps. */
export interface Listing {
  pages: Listed[]
  lists: Listed[]
}

// Entities that a document defines for itself are never expanded.
const parser = new XMLParser({
  ignoreAttributes: false,
  removeNSPrefix: true,
  parseTagValue: false,
  processEntities: false,
})

const textOf = (node: unknown): string | undefined => stringOf(node) ?? stringOf(fieldsOf(node)["#text"])

function linkOf({ loc, link, guid }: Fields): string | undefined {
  const atom = listOf(link).find((node) => (node["@_rel"] ?? "alternate") === "alternate")?.["@_href"]
  return [loc, link, atom, guid].flat().map(textOf).find(Boolean)
}

export function listed(link: string | undefined, base: URL, changed = ""): Listed[] {
  if (!link || !URL.canParse(link, base)) return []
  const url = new URL(link, base)
  url.hash = ""
  return [{ url, changed, day: isoDate(changed) }]
}

/** Reads a sitemap, a sitemap index, RSS or Atom. Undefined for anything else. */
export function readListing(text: string, base: URL): Listing | undefined {
  if (/^\s*https?:\/\//.test(text))
    return { pages: (text.match(/\S+/g) ?? []).flatMap((link) => listed(link, base)), lists: [] }
  if (!/<(\w+:)?(urlset|sitemapindex|rss|feed|RDF)[\s>/]/.test(text.slice(0, 5000))) return undefined
  const { urlset, sitemapindex, rss, feed, RDF } = fieldsOf(parser.parse(text))
  const entries = (...nodes: unknown[]): Listed[] =>
    nodes.flatMap(listOf).flatMap((node) => {
      const changed = [node.lastmod, node.updated, node.pubDate, node.published, node.date].map(textOf).find(Boolean)
      return listed(decodeXML(linkOf(node) ?? ""), base, changed)
    })
  return {
    pages: entries(
      fieldsOf(urlset).url,
      fieldsOf(fieldsOf(rss).channel).item,
      fieldsOf(feed).entry,
      fieldsOf(RDF).item,
    ),
    lists: entries(fieldsOf(sitemapindex).sitemap),
  }
}
