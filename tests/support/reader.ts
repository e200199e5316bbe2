import { build } from "esbuild"

const { outputFiles } = await build({
  entryPoints: ["src/x/page.ts"],
  bundle: true,
  write: false,
  globalName: "reader",
})

/** What the page reader makes of a page, in a real DOM. */
export async function readPage(page) {
  await page.evaluate(`${outputFiles[0].text}; window.reader = reader`)
  return page.evaluate(() => {
    const articles = window.reader.articlesIn(document.documentElement).filter(window.reader.readPost)
    return {
      clients: [...new Set(articles.map((article) => window.reader.clientOf(article).name))],
      posts: articles.map(window.reader.readPost),
      headers: articles.filter(window.reader.headerOf).length,
      unreadable: window.reader.showsOnlyUnreadablePosts(),
    }
  })
}
