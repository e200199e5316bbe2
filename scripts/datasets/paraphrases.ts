import { cleanText } from "../../src/core/text/clean"
import { TwinIndex } from "../../src/core/text/near-duplicates"
import type { DataFolder } from "./data-folder"
import { arabicFactChecks, teyitFactChecks } from "./unlabelled"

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

/** Training posts whose fact-check's id is a multiple of this are left for fitting the matcher. */
const MATCHER_SHARE = 4

/** CheckThat! 2020's claim retrieval task, less every fact-check that the matcher is fitted or judged on. */
export function snopesParaphrases(data: DataFolder): Record<"posts" | "titles", Paraphrase[]> {
  const folder = "ct20-task2-retrieval"
  const links = (part: string): string[][] =>
    data.lines(`${folder}/${part}/tweet-vclaim-pairs.qrels`).map((line) => line.split("\t"))
  const matcher = links("train").filter(([, , check]) => Number(check) % MATCHER_SHARE === 0)
  const reserved = new Set([...matcher, ...links("dev"), ...links("test")].map(([, , check]) => check))
  const all = data.table(`${folder}/v3.0/verified_claims.docs.tsv`, "quotedTsv", 10_375)
  // The archive holds some claims twice, under different ids.
  const twins = new TwinIndex(all.filter((row) => reserved.has(row[""])).map(({ vclaim = "" }) => cleanText(vclaim)))
  const checks = new Map(
    all
      .filter((row) => !reserved.has(row[""]) && !twins.hasTwin(cleanText(row.vclaim ?? "")))
      .map((row) => [row[""], row]),
  )
  const posts = new Map(
    data.table(`${folder}/train/tweets.queries.tsv`, "quotedTsv", 800).map((row) => [row[""], row.tweet_content]),
  )
  return {
    posts: links("train").flatMap(([post, , id]) => {
      const check = checks.get(id)
      // The matcher embeds a fact-check's title and claim together.
      return check ? cleaned(posts.get(post)?.replace(SIGNATURE, ""), `${check.title} ${check.vclaim}`) : []
    }),
    titles: [...checks.values()].map(({ title, vclaim }) => cleaned(title, vclaim)),
  }
}

export function turkishAndArabicTitles(data: DataFolder): Paraphrase[] {
  return [...teyitFactChecks(data), ...arabicFactChecks(data)].map(({ title, claim }) => cleaned(title, claim))
}
