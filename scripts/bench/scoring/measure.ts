import { inScratchFolder, rounded } from "../figures"
import { benchPosts } from "../posts"
import { measureCommand } from "./command-speed"
import { measureMemory } from "./memory"
import { measureModelSpeed } from "./model-speed"
import { STOCK } from "./stock-setup"
import { measureTimeline, POSTS_PER_SECOND } from "./timeline"

const COMPARED_PER_LANGUAGE = 50
/** Enough that few posts repeat in a short run. */
const POSTS_PER_LANGUAGE = 1500

export async function modelSpeed(): Promise<object> {
  const { source, posts } = benchPosts(COMPARED_PER_LANGUAGE)
  const browser = rounded(await inScratchFolder((folder) => measureModelSpeed(folder, posts)))
  const { kalburMs, stockMs, speedupOverStock, byLanguage } = browser
  console.log(`Mean time per post in Chromium ${browser.version}, on ${posts.length} ${source}`)
  console.table({ ...byLanguage, all: { kalburMs, stockMs, speedupOverStock } })
  return { posts: { source, count: posts.length }, stock: STOCK, browser }
}

export async function timeline(): Promise<object> {
  const { badge, contentScript } = rounded(await measureTimeline(benchPosts(POSTS_PER_LANGUAGE).posts))
  const { withKalbur, without, ...added } = contentScript
  console.log(`From a post entering the page to its result: cold, and scrolling ${POSTS_PER_SECOND} posts a second`)
  console.table([badge])
  console.log("The content script, and the page that it runs in")
  console.table([added])
  console.table({ withKalbur, without })
  return { badge, contentScript }
}

export async function memory(count: number): Promise<object> {
  const figures = rounded(await measureMemory(benchPosts(POSTS_PER_LANGUAGE).posts, count))
  const { course, idleMb, stockMb, shareOfStock } = figures
  console.log("Memory as posts go by, then once the model is released, and the stock setup's")
  console.table(course)
  console.table([{ idleMb, stockMb, shareOfStock }])
  return figures
}

export async function command(counts: Parameters<typeof measureCommand>[1]): Promise<object> {
  const figures = rounded(await measureCommand(benchPosts(POSTS_PER_LANGUAGE).posts, counts))
  const { onePostSeconds, slowestOnePostSeconds, speedupOverPython, agreement, exact, python, ...speed } = figures
  console.log(`kalbur score, start-up included, beside ${STOCK.model} in Python`)
  console.table({ default: speed, exact, python })
  console.table([{ speedupOverPython, onePostSeconds, slowestOnePostSeconds }])
  console.log("The default's largest differences from --exact")
  console.table([agreement])
  return figures
}

/** Every figure, with short runs of the two that take long. */
export async function measure(): Promise<object> {
  return {
    ...(await modelSpeed()),
    ...(await timeline()),
    memory: await memory(500),
    command: await command({ scored: 10_000, exact: 1000, python: 320 }),
  }
}

export const longDay = { measure: (): Promise<object> => memory(10_000) }
export const bulk = { measure: (): Promise<object> => command({ scored: 100_000, exact: Infinity, python: 1000 }) }
