import { join } from "node:path"

import { cleanText } from "../../src/core/text/clean"
import { LANGUAGES } from "../../src/core/text/languages"
import { ROOT } from "../paths"
import { DataFolder } from "./data-folder"
import type { Example } from "./example"

export const WRITTEN_KINDS = {
  claim: { target: 0.92, claim: 1, harm: 0.15 },
  rumour: { target: 0.95, claim: 1, harm: 0.9 },
  "minor fact": { target: 0.08, claim: 0.7, harm: 0 },
  opinion: { target: 0.05, claim: 0.05, harm: 0.03 },
  abuse: { target: 0.08, claim: 0.05, harm: 0.85 },
  chatter: { target: 0.02, claim: 0.05, harm: 0 },
}

export interface WrittenExample extends Example {
  kind: keyof typeof WRITTEN_KINDS
}

/** Model-written posts of the kinds that an ordinary timeline has and the collections lack. */
export function writtenExamples(): WrittenExample[] {
  const folder = new DataFolder(join(ROOT, "scripts", "datasets", "written"))
  return LANGUAGES.flatMap((lang) =>
    folder
      .text(`${lang}.txt`)
      .split("\n[")
      .slice(1)
      .flatMap((section) => {
        const [heading = "", ...lines] = section.trim().split("\n")
        const kind = heading.slice(0, -1) as WrittenExample["kind"]
        return lines.map((line) => ({ text: cleanText(line), lang, collection: "written", kind }))
      }),
  )
}
