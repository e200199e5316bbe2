import { afterAll, afterEach, describe, expect, test } from "vitest"

import { launch } from "../support/browser"
import { readPage } from "../support/reader"
import { classicPost, CLIENTS, newPost, xPage } from "../support/x-markup"

const browser = await launch()
afterEach(() => browser.reset())
afterAll(() => browser.context.close())

const read = async (posts, address) => readPage(await browser.openX(xPage(posts), address))
const ID = "2125000000000000123"

describe.each(Object.entries(CLIENTS))("the %s client", (_, post) => {
  test("gives exact ids, words and counts", async () => {
    const text = "Köprü 2 yıl gecikti 😮\n\n<b>kalın değil</b>"
    expect((await read([post({ id: ID, text, lang: "tr" })])).posts).toMatchObject([
      {
        id: ID,
        handle: "river_notes",
        text,
        lang: "tr",
        promoted: false,
        repostedBy: null,
        truncated: false,
        translated: false,
        quoted: null,
        counts: { replies: 3, reposts: 14, likes: 1592, bookmarks: 6, views: 53589 },
      },
    ])
  })

  test("tells reposts, ads, translations and cut texts", async () => {
    const variants = [{ repostedBy: "mill_pond" }, { ad: true }, { translated: true }, { truncated: true }]
    const { posts } = await read(variants.map((variant) => post({ id: ID, text: "Some words", ...variant })))
    expect(posts.map((post) => [post.id, post.handle, post.text])).toEqual(
      Array(4).fill([ID, "river_notes", "Some words"]),
    )
    expect(posts.map((post) => [post.repostedBy, post.promoted, post.translated, post.truncated])).toEqual([
      ["mill_pond", false, false, false],
      [null, true, false, false],
      [null, false, true, false],
      [null, false, false, true],
    ])
  })

  test("never takes a quote's words or id for the post's", async () => {
    const quote = { id: "55", handle: "mill_pond", text: "Quoted words", lang: "en" }
    expect((await read([post({ id: ID, quote })])).posts).toMatchObject([{ id: ID, text: null, quoted: quote }])
  })

  test("reads nothing in messages", async () => {
    const message = post({ id: ID, text: "Private words" })
    const drawers = ['data-testid="DMDrawer"', 'data-testid="chat-drawer-root"', 'data-slot="xds-dock"']
    const nothing = { posts: [], unreadable: false }
    expect(await read(drawers.map((drawer) => `<div ${drawer}>${message}</div>`))).toMatchObject(nothing)
    for (const path of ["/i/chat", "/i/chat/1-2", "/messages/1-2"])
      expect(await read([message], `https://x.com${path}`)).toMatchObject(nothing)
  })
})

test("classic: videos, notes and offers to translate are not mistaken for anything", async () => {
  const { posts } = await read([
    classicPost({
      id: ID,
      video: true,
      note: "Readers added context",
      quote: { handle: "mill_pond", text: "No link" },
    }),
    classicPost({ id: ID, text: "Własne słowa", offersTranslation: true }),
  ])
  expect(posts).toMatchObject([{ id: ID, text: null, promoted: false, quoted: { id: null } }, { translated: false }])
})

test("classic: counts in Arabic digits and words, with equal figures", async () => {
  const labels = ["رد واحد", "٤ إعادات نشر", "٤ إعجابات", "١٢٬٣٤٥ مشاهدة"]
  const barLabel = "رد واحد، ٤ إعادات نشر، ٤ إعجابات، ٤ علامات، ١٢٬٣٤٥ مشاهدة"
  const { posts } = await read([classicPost({ id: ID, labels, barLabel, shown: ["١"] })])
  expect(posts[0].counts).toEqual({ replies: 1, reposts: 4, likes: 4, bookmarks: 4, views: 12345 })
})

test("new: a focused post is not its reply box", async () => {
  const { posts } = await read([newPost({ id: ID, focused: true, draft: "My unsent reply" })])
  expect(posts).toMatchObject([{ id: ID, handle: "river_notes", focused: true, promoted: false, text: null }])
})

describe("a changed page is told from one with nothing to read", () => {
  const three = (post, options = { text: "Some words" }) => ["1", "2", "3"].map((id) => post({ id, ...options }))
  const renamed = (posts, from, to) => posts.map((markup) => markup.replaceAll(from, to))

  test.each([
    ["no test ids", renamed(three(classicPost), "data-testid", "data-kind"), true],
    ["no articles", renamed(three(newPost), "article", "section"), true],
    ["another text element", renamed(three(newPost), "whitespace-pre-wrap", "post-body"), true],
    ["only ads", three(newPost, { text: "Some words", ad: true }), true],
    ["only media", three(classicPost, {}), false],
    ["a media grid", ["1", "2", "3"].map((id) => `<a href="/river_notes/status/${id}/photo/1"></a>`), false],
    ["a notice", ["<article>Show additional replies</article>"], false],
  ])("%s", async (_, posts, unreadable) => expect((await read(posts)).unreadable).toBe(unreadable))
})
