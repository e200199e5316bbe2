import { cleanText } from "../../src/core/text/clean"
import { TwinIndex } from "../../src/core/text/near-duplicates"
import type { DataFolder } from "./data-folder"
import { arabicChecks, isForMatcher, snopesChecks, snopesPosts, teyitChecks } from "./fact-checks"

/** Another wording of a claim that was fact-checked: a post that repeats it, or the check's title. */
export interface Paraphrase {
  text: string
  claim: string
}

/** The published posts end in "— Name (@handle) May 1, 2019", which posts on a timeline do not. */
const SIGNATURE = /—[^—]*\(@\w+\) \w+ \d+, \d+\s*$/

function cleaned(text = "", claim = ""): Paraphrase {
  return { text: cleanText(text), claim: cleanText(claim) }
}

/** CheckThat! 2020's claim retrieval task, less every fact-check that the matcher is fitted or judged on. */
export function snopesParaphrases(data: DataFolder): Record<"posts" | "titles", Paraphrase[]> {
  const checksOf = (part: "train" | "dev" | "test"): string[] =>
    snopesPosts(data, part).flatMap((post) => post.relevant)
  const reserved = new Set([...checksOf("train").filter(isForMatcher), ...checksOf("dev"), ...checksOf("test")])
  const all = snopesChecks(data)
  // The archive holds some claims twice, under different ids.
  const twins = new TwinIndex(all.filter(({ id }) => reserved.has(id)).map(({ text }) => cleanText(text)))
  const free = all.filter(({ id, text }) => !reserved.has(id) && !twins.hasTwin(cleanText(text)))
  const byId = new Map(free.map((check) => [check.id, check]))
  return {
    posts: snopesPosts(data, "train").flatMap(({ text, relevant }) =>
      relevant
        .flatMap((id) => byId.get(id) ?? [])
        // The matcher embeds a fact-check's title and claim together.
        .map((check) => cleaned(text.replace(SIGNATURE, ""), `${check.title} ${check.text}`)),
    ),
    titles: free.map(({ title, text }) => cleaned(title, text)),
  }
}

export function turkishAndArabicTitles(data: DataFolder): Paraphrase[] {
  return [...teyitChecks(data), ...arabicChecks(data)].map(({ title, text }) => cleaned(title, text))
}
