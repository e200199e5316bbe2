import { existsSync } from "node:fs"
import { join } from "node:path"

import { cleanText } from "../../src/core/text/clean"
import { LANGUAGES, type Language } from "../../src/core/text/languages"
import { demoPosts } from "../../src/views/welcome/demo-posts"
import { DataFolder } from "../datasets/data-folder"
import { sample } from "../datasets/example"
import { tweetTestSets } from "../datasets/test-sets"
import { REFERENCE } from "../paths"

export interface BenchPost {
  text: string
  lang: Language
}

/** Distinct posts, an equal number in each language: real tweets that no training saw, where the data is present. */
export function benchPosts(perLanguage: number): { source: string; posts: BenchPost[] } {
  const folder = join(REFERENCE, "data")
  if (!existsSync(folder)) {
    const rounds = Array.from({ length: perLanguage / 2 }, (_, round) => round)
    const posts = rounds.flatMap((round) =>
      demoPosts("en").map(({ text, lang }) => ({ text: `${text} ${round}`, lang })),
    )
    return { source: `invented posts (${folder} is missing)`, posts }
  }
  const tweets = tweetTestSets(new DataFolder(folder)).flatMap(({ lang, rows }) =>
    rows.map(({ text }) => ({ text, lang })),
  )
  const distinct = [...new Map(tweets.map((tweet) => [cleanText(tweet.text), tweet])).values()]
  const posts = LANGUAGES.flatMap((language) =>
    sample(
      distinct.filter(({ lang }) => lang === language),
      perLanguage,
    ),
  )
  return { source: "real tweets", posts: sample(posts, posts.length) }
}
