import { readCounts } from "./counts"
import { profileOf, STATUS_LINK, statusLinkOf } from "./links"
import type { Client, Post, QuotedPost } from "./post"
import { textOf, wordsOf } from "./words"

const testId = (...ids: string[]): string => ids.map((id) => `[data-testid="${id}"]`).join()

export const CLASSIC_POST = `article${testId("tweet")}`
const TEXT = testId("tweetText")
const AUTHOR = testId("User-Name")
const AVATAR_PREFIX = "UserAvatar-Container-"
const AVATAR = `[data-testid^="${AVATAR_PREFIX}"]`
/** Parts of a post that hold other posts' links and words. */
const EMBEDDED = testId("birdwatch-pivot", "card.wrapper", "twitterArticleRichTextView")

function quoteIn(article: Element): Element | undefined {
  return [...article.querySelectorAll('div[role="link"]')].find((frame) => frame.querySelector(AUTHOR))
}

/** Finds a post's own elements: a quote repeats the same test ids inside the same article. */
function ownElements(article: Element, quote: Element | undefined): (selector: string) => Element[] {
  return (selector) =>
    [...article.querySelectorAll(selector)].filter(
      (element) => !quote?.contains(element) && !element.closest(EMBEDDED) && element.closest("article") === article,
    )
}

function avatarHandle(avatar: Element | null | undefined): string | null {
  return avatar?.getAttribute("data-testid")?.slice(AVATAR_PREFIX.length) ?? null
}

function readQuote(quote: Element): QuotedPost {
  const handle = avatarHandle(quote.querySelector(AVATAR))
  const link = [...quote.querySelectorAll(STATUS_LINK)]
    .filter((anchor) => !anchor.closest(TEXT))
    .map(statusLinkOf)
    .find((status) => status?.handle && status.handle.toLowerCase() === handle?.toLowerCase())
  return { id: link?.id ?? null, handle, ...wordsOf(quote.querySelector(TEXT) ?? undefined) }
}

/** "Translated from …" and a button stand just before the text. An offer to translate is a button alone. */
function isTranslated(text: Element | undefined): boolean {
  const row = text?.previousElementSibling
  return Boolean(row?.querySelector("button") && !row.querySelector("a[href]") && textOf(row).trim())
}

function read(article: Element): Post | null {
  const quote = quoteIn(article)
  const own = ownElements(article, quote)
  const links = own(STATUS_LINK).filter((link) => !link.closest(TEXT))
  const timeLink = links.find((link) => link.querySelector("time"))
  const analyticsLinks = links.filter((link) => statusLinkOf(link)?.suffix === "/analytics")
  // Ads have no permalink.
  const status = statusLinkOf(timeLink) ?? statusLinkOf(analyticsLinks[0])
  if (!status) return null

  const [text] = own(TEXT)
  const bar = own(testId("reply"))[0]?.closest('[role="group"]') ?? undefined
  return {
    id: status.id,
    handle: status.handle ?? avatarHandle(own(AVATAR)[0]),
    ...wordsOf(text),
    time: timeLink?.querySelector("time")?.getAttribute("datetime") ?? null,
    focused: article.getAttribute("tabindex") === "-1",
    // Inside an article the same test id is only a video player.
    promoted: article.closest(testId("placementTracking")) !== null,
    repostedBy: profileOf(own(testId("socialContext"))[0]?.closest("a")),
    truncated: own(testId("tweet-text-show-more-link")).length > 0,
    historyLink: status.suffix === "/history",
    translated: isTranslated(text),
    quoted: quote ? readQuote(quote) : null,
    counts: readCounts(bar, {
      replies: bar?.querySelector(testId("reply")),
      reposts: bar?.querySelector(testId("retweet", "unretweet")),
      likes: bar?.querySelector(testId("like", "unlike")),
      bookmarks: bar?.querySelector(testId("bookmark", "removeBookmark")),
      views: analyticsLinks.find((link) => bar?.contains(link)),
    }),
  }
}

export const classicClient: Client = {
  name: "classic",
  read,
  visibility(article) {
    const [author] = ownElements(article, quoteIn(article))(AUTHOR)
    if (!author) return "unknown"
    return author.querySelector(testId("icon-lock")) ? "protected" : "public"
  },
  headerEnds(article) {
    const own = ownElements(article, quoteIn(article))
    return [own(AUTHOR)[0], own(testId("caret"))[0]]
  },
}
