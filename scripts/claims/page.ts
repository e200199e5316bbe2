import { parseHTML } from "linkedom"

import type { Claim } from "../../src/core/claims/claim"
import { factChecksIn } from "../../src/core/claims/fact-checks"
import { tidyClaim, webAddress } from "../../src/core/claims/tidy-claim"
import { parsedOrNothing } from "../web/request"
import type { Visit } from "./journal"

/** Templates leave raw line breaks inside strings, and wrappers and commas round the JSON. */
function scriptValue(source: string): unknown {
  const bare = source.replace(/\p{Cc}/gu, " ").replace(/^\s*(\/\/|\/\*)?\s*<!\[CDATA\[|\]\]>(?=[\s*/]*$)/g, "")
  const end = Math.max(bare.lastIndexOf("}"), bare.lastIndexOf("]")) + 1
  const json = bare.slice(bare.search(/[[{]/), end)
  return parsedOrNothing(json) ?? parsedOrNothing(json.replace(/,(?=\s*[}\]])/g, ""))
}

/** A microdata item, in the shape that JSON-LD would give it. */
function microdata(scope: Element): object {
  const properties = [...scope.querySelectorAll("[itemprop]")]
    .filter((element) => element.parentElement?.closest("[itemscope]") === scope)
    .flatMap((element) => {
      const stated = ["content", "datetime", "href"].map((name) => element.getAttribute(name)).find(Boolean)
      const value = element.hasAttribute("itemscope") ? microdata(element) : (stated ?? element.textContent)
      return (element.getAttribute("itemprop") ?? "").split(/\s+/).map((name) => [name, value] as const)
    })
  return { ...Object.fromEntries(properties), "@type": scope.getAttribute("itemtype")?.split("/").pop() }
}

/** A page's fact-checks, with what their markup leaves out taken from the page, and the feeds that it names. */
export function readPage(html: string, url: URL): Visit & { feeds: string[] } {
  const { document } = parseHTML(html)
  const all = (selector: string): Element[] => [...document.querySelectorAll(selector)]
  const meta = (property: string): string | undefined =>
    document.querySelector(`meta[property="${property}"], meta[name="${property}"]`)?.getAttribute("content") ||
    undefined
  const page = {
    title: meta("og:title") ?? document.querySelector("h1")?.textContent?.replace(/\s+/g, " "),
    lang: document.querySelector("html")?.getAttribute("lang") ?? undefined,
    publisher: meta("og:site_name") ?? url.hostname.replace(/^www\./, ""),
    date: meta("article:published_time"),
    url: url.href,
  }
  const complete = (check: Partial<Claim>): Claim | undefined => {
    const own = check.url?.startsWith("/") && URL.canParse(check.url, url) ? new URL(check.url, url).href : check.url
    const stated = Object.entries({ ...check, url: webAddress(own) }).filter(([, value]) => value)
    return tidyClaim({ ...page, ...Object.fromEntries(stated) })
  }

  const scripts = all('script[type*="ld+json" i]').map((script) => scriptValue(script.textContent ?? ""))
  const items = all('[itemscope][itemtype$="/ClaimReview"]').map(microdata)
  // Sites that carry both kinds of markup say the same in each.
  const checks = [scripts, items].map(factChecksIn).find((found) => found.some(({ text }) => text)) ?? []
  return {
    claims: checks.flatMap((check) => complete(check) ?? []),
    headline: tidyClaim({ ...page, text: page.title, title: undefined }),
    feeds: all('link[rel="alternate"][type$="+xml"]').flatMap((link) => link.getAttribute("href") ?? []),
  }
}
