import { existsSync } from "node:fs"
import { join } from "node:path"

import type { Claim } from "../../../src/core/claims/claim"
import type { DeskPost, Story } from "../../../src/core/desk/story"
import { LANGUAGES } from "../../../src/core/text/languages"
import { DataFolder } from "../../datasets/data-folder"
import { sample } from "../../datasets/example"
import { claimBusterSentences } from "../../datasets/labelled"
import { checkedClaims, everydayTweets } from "../../datasets/unlabelled"
import { snopes } from "../../match/tuning/collections"
import { REFERENCE } from "../../paths"
import type { BenchPost } from "../posts"

const WORDS_IN_A_CLAIM = 24
const PARK_MILLER = { multiplier: 48271, modulus: 2 ** 31 - 1 }

let state = 1
const random = (): number => (state = (state * PARK_MILLER.multiplier) % PARK_MILLER.modulus) / PARK_MILLER.modulus

/** Distinct texts of words drawn from the posts, as often as they occur there. */
function shuffledTexts(posts: BenchPost[], count: number): BenchPost[] {
  const pools = LANGUAGES.map((lang) => ({
    lang,
    words: posts.flatMap((post) => (post.lang === lang ? post.text.split(/\s+/) : [])),
  }))
  return Array.from({ length: count }, (_, at) => {
    const { lang, words } = pools[at % pools.length] as (typeof pools)[number]
    const drawn = Array.from({ length: WORDS_IN_A_CLAIM }, () => words[Math.floor(random() * words.length)])
    return { lang, text: drawn.join(" ") }
  })
}

/** No archive of this size is public, so fact-checks are made up to the count with other real texts, where present. */
function fillerTexts(posts: BenchPost[], count: number): string[] {
  const folder = join(REFERENCE, "data")
  const data = new DataFolder(folder)
  const sources = existsSync(folder)
    ? [snopes(data, "train").claims, checkedClaims(data), claimBusterSentences(data), everydayTweets(data).train]
    : []
  const real = sample(sources.flat(), count)
  return [...real, ...shuffledTexts(posts, count - real.length)].map(({ text }) => text)
}

/** Every other post that is to be matched has a fact-check here: itself, less each fourth word. */
export function archiveOf(posts: BenchPost[], matched: BenchPost[], count: number): Claim[] {
  const planted = matched.filter((_, at) => at % 2 === 0).map(({ text }) => text.replace(/((?:\S+ ){3})\S+ /g, "$1"))
  const texts = [...planted, ...fillerTexts(posts, count - planted.length)]
  return texts.map((text, at) => ({
    id: String(at),
    text,
    publisher: "Bench",
    verdict: "False",
    url: `https://checks.example/${at}`,
  }))
}

/** One row for each post, which is the most rows that so many posts can make. */
export function historyOf(posts: BenchPost[], count: number): Story[] {
  return shuffledTexts(posts, count).map(({ text, lang }, at) => {
    const id = String(10n ** 18n + BigInt(at))
    const seenAt = Date.now() - random() * 86_400_000
    const scores = { score: random(), rankScore: random(), claim: random(), harm: random(), threshold: 0.5 }
    const assessment = { lang, ...scores, partial: false }
    const source = { url: `https://x.com/bench/status/${id}`, author: "@bench", postedAt: seenAt, seenAt, reach: at }
    const lead: DeskPost = { id, text, ...source, translated: false, excerpt: false, assessment }
    return { id, lead, copies: [], watched: at % 50 === 0 ? 1 : 0 }
  })
}
