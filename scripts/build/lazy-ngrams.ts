import { pathToFileURL } from "node:url"

import type { Plugin } from "esbuild"

/**
 * The language detector's table is one literal of small objects, which takes 0.2 s and 45 MB to evaluate.
 * This bundles each entry as text, parsed when it is looked up.
 */
export const lazyNgrams: Plugin = {
  name: "lazy-ngrams",
  setup(build) {
    build.onLoad({ filter: /[\\/]eld[\\/]src[\\/]ngrams[\\/]/ }, async ({ path }) => {
      const { ngramsData } = (await import(pathToFileURL(path).href)) as { ngramsData: { ngrams: object } }
      const { ngrams, ...rest } = ngramsData
      const entries = Object.entries(ngrams).flatMap(([gram, scores]) => [gram, JSON.stringify(scores)])
      const contents = `
        const entries = ${JSON.stringify(entries.join("\n"))}.split("\\n")
        const table = new Map()
        for (let at = 0; at < entries.length; at += 2) table.set(entries[at], entries[at + 1])
        const ngrams = new Proxy({}, { get: (_, gram) => JSON.parse(table.get(gram) ?? "{}") })
        export const ngramsData = { ...${JSON.stringify(rest)}, ngrams }`
      return { contents }
    })
  },
}
