import { execFileSync } from "node:child_process"

import { COMMAND } from "../../paths"
import { rounded } from "../figures"
import { benchPosts, type BenchPost } from "../posts"
import { measureBadgeDelay } from "./badge-delay"
import { measureModelSpeed } from "./model-speed"
import { STOCK } from "./stock-setup"

const POSTS_PER_LANGUAGE = 50
const COMMAND_ROWS = 3000

function commandSeconds(posts: BenchPost[], rows: number): number {
  const input = Array.from({ length: rows }, (_, at) => JSON.stringify(posts[at % posts.length])).join("\n")
  const start = performance.now()
  execFileSync(process.execPath, [COMMAND, "score"], { input, stdio: ["pipe", "ignore", "ignore"] })
  return (performance.now() - start) / 1000
}

export async function measure(): Promise<object> {
  const { source, posts } = benchPosts(POSTS_PER_LANGUAGE)
  const browser = rounded(await measureModelSpeed(posts))
  const badge = rounded(await measureBadgeDelay(posts))
  const command = rounded({
    onePostSeconds: commandSeconds(posts, 1),
    postsPerSecond: COMMAND_ROWS / commandSeconds(posts, COMMAND_ROWS),
  })

  const { kalburMs, stockMs, speedupOverStock, byLanguage } = browser
  console.log(`Mean time per post in Chromium ${browser.version}, on ${posts.length} ${source}`)
  console.table({ ...byLanguage, all: { kalburMs, stockMs, speedupOverStock } })
  console.log("From a post entering the page to its result")
  console.table([badge])
  console.log("kalbur score, start-up included")
  console.table([command])
  return { posts: { source, count: posts.length }, stock: STOCK, browser, badge, command }
}
