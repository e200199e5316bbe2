import { execFileSync } from "node:child_process"
import { writeFile } from "node:fs/promises"
import { availableParallelism, cpus } from "node:os"
import { join } from "node:path"

import { COMMAND, ROOT } from "../paths"
import { measureBadgeDelay } from "./badge-delay"
import { measureModelSpeed } from "./model-speed"
import { benchPosts, type BenchPost } from "./posts"
import { STOCK } from "./stock-setup"

const POSTS_PER_LANGUAGE = 50
const COMMAND_ROWS = 3000

function commandSeconds(posts: BenchPost[], rows: number): number {
  const input = Array.from({ length: rows }, (_, at) => JSON.stringify(posts[at % posts.length])).join("\n")
  const start = performance.now()
  execFileSync(process.execPath, [COMMAND, "score"], { input, stdio: ["pipe", "ignore", "ignore"] })
  return (performance.now() - start) / 1000
}

const { source, posts } = benchPosts(POSTS_PER_LANGUAGE)
console.error(`Timing ${posts.length} ${source}. Leave the machine idle for about two minutes.`)
const browser = await measureModelSpeed(posts)
const badge = await measureBadgeDelay(posts)
const command = {
  onePostSeconds: commandSeconds(posts, 1),
  postsPerSecond: COMMAND_ROWS / commandSeconds(posts, COMMAND_ROWS),
}

const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores`
const figures = { machine, posts: { source, count: posts.length }, stock: STOCK, browser, badge, command }
const json = JSON.stringify(
  figures,
  (_, value: unknown) => (typeof value === "number" ? Number(value.toFixed(2)) : value),
  2,
)
await writeFile(join(ROOT, "build", "bench.json"), `${json}\n`)

const shown = JSON.parse(json) as typeof figures
const { kalburMs, stockMs, speedupOverStock, byLanguage } = shown.browser
console.log(`Mean time per post in Chromium ${browser.version} (${machine})`)
console.table({ ...byLanguage, all: { kalburMs, stockMs, speedupOverStock } })
console.log("From a post entering the page to its result")
console.table([shown.badge])
console.log("kalbur score, start-up included")
console.table([shown.command])
