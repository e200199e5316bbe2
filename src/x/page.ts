import { CLASSIC_POST, classicClient } from "./classic-client"
import { STATUS_LINK, statusLinkOf } from "./links"
import { newClient } from "./new-client"
import type { Client, Post, Visibility } from "./post"

const MESSAGES_PATH = /^\/(?:i\/chat|messages)(?:\/|$)/
const MESSAGE_DRAWERS = '[data-testid="DMDrawer"], [data-testid="chat-drawer-root"], [data-slot="xds-dock"]'
/** Fewer links to posts than this can be a settings or notifications page. */
const POSTS_THAT_MAKE_A_TIMELINE = 3

/** Attributes whose change can turn an article into another post. */
export const IDENTIFYING_ATTRIBUTES = ["href", "data-href", "lang"]

function isPrivate(element: Element): boolean {
  return MESSAGES_PATH.test(location.pathname) || element.closest(MESSAGE_DRAWERS) !== null
}

/** X moves users between its clients gradually, so the choice is made for each post. */
export function clientOf(article: Element): Client {
  return article.matches(CLASSIC_POST) ? classicClient : newClient
}

/** The outermost article around an element; an inner one is a quote. */
export function articleAround(element: Element): Element | null {
  const article = element.closest("article")
  return (article?.parentElement && articleAround(article.parentElement)) ?? article
}

export function articlesIn(root: Element): Element[] {
  return [root, ...root.querySelectorAll("article")].filter((element) => articleAround(element) === element)
}

/** Null for an article that is no post, and for anything in the user's messages. */
export function readPost(article: Element): Post | null {
  return isPrivate(article) ? null : clientOf(article).read(article)
}

/** Whether the post's own author is protected, as far as the page shows. */
export function visibilityOf(article: Element): Visibility {
  return clientOf(article).visibility(article)
}

/** The smallest element that holds the post's author and its menu. */
export function headerOf(article: Element): Element | null {
  const [author, menu] = clientOf(article).headerEnds(article)
  let header = author ?? null
  while (menu && header && !header.contains(menu)) header = header.parentElement
  return header
}

/** Whether the page shows posts, judged by signs that should outlive a redesign, of which none can be read. */
export function showsOnlyUnreadablePosts(): boolean {
  const articles = articlesIn(document.documentElement).filter((article) => !isPrivate(article))
  const readings = articles.map((article) => ({ article, post: readPost(article) }))
  const ads = readings.filter(({ post }) => post?.promoted)
  const posts = readings.filter(({ post }) => post && !post.promoted)
  if (posts.some(({ post }) => post?.text ?? post?.quoted?.text)) return false
  // Posts with only media have no element that names a language.
  if (posts.length > 0) return posts.filter(({ article }) => article.querySelector("[lang]")).length > posts.length / 2
  if (ads.length > 0) return ads.length >= POSTS_THAT_MAKE_A_TIMELINE

  // A grid of photos or videos links to posts too, but with a suffix.
  const permalinks = [...document.querySelectorAll(STATUS_LINK)].filter(
    (link) => !isPrivate(link) && statusLinkOf(link)?.suffix === "",
  )
  return (
    permalinks.some((link) => link.closest('article, [role="article"]')) ||
    new Set(permalinks.map((link) => statusLinkOf(link)?.id)).size >= POSTS_THAT_MAKE_A_TIMELINE ||
    articles.filter((article) => !article.matches('[data-testid="notification"]') && article.querySelector("[lang]"))
      .length >= POSTS_THAT_MAKE_A_TIMELINE
  )
}
