import { readCounts } from "./counts"
import { parseStatusLink, profileOf, STATUS_LINK, statusLinkOf } from "./links"
import type { Client, Post, QuotedPost } from "./post"
import { wordsOf } from "./words"

const action = (name: string): string => `[data-engagement-action="${name}"]`
const icon = (name: string): string => `svg[data-icon="icon-${name}"], use[href$="#icon-${name}"]`

const TEXT = 'div[dir="auto"].whitespace-pre-wrap'
const AVATAR = 'img[alt^="@"]'
const LOCK = 'svg[data-icon*="-lock"], use[href*="#icon-lock"]'
const QUOTE = '[data-slot="embedded-tweet-frame"]'
/** The focused post's article holds the user's reply box, and can hold an X Article's body. */
const NOT_THE_POST = 'form, [contenteditable], [data-article-part="body"]'

function own(article: Element, selector: string): Element[] {
  return [...article.querySelectorAll(selector)].filter(
    (element) => element.closest("article") === article && !element.closest(NOT_THE_POST),
  )
}

function precedes(first: Element, second: Element): boolean {
  return Boolean(first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING)
}

/** Cards and notes can use the same classes as the text, but come after it and sit in links or frames. */
function textIn(article: Element): Element | undefined {
  return own(article, TEXT).find((element) => !article.contains(element.closest('a, [role="link"]')))
}

function avatarHandle(article: Element): string | null {
  return own(article, AVATAR)[0]?.getAttribute("alt")?.slice(1) ?? null
}

function readQuote(frame: Element): QuotedPost {
  const status = parseStatusLink(frame.getAttribute("data-href"))
  const article = frame.querySelector("article")
  return {
    id: status?.id ?? null,
    handle: status?.handle ?? (article && avatarHandle(article)),
    ...wordsOf(article ? textIn(article) : undefined),
  }
}

/** The action bar has the same icon, but inside a button. */
function reposter(article: Element): string | null {
  const mark = own(article, icon("repost-fill")).find((svg) => !svg.closest('[role="group"]'))
  let row = mark?.parentElement
  while (row && !row.matches("a[href]") && !row.querySelector("a[href]")) row = row.parentElement
  return row === article ? null : profileOf(row?.closest("a[href]") ?? row?.querySelector("a[href]"))
}

/** Every post has Grok's icon in a header button; a translation has it outside any button. */
function isTranslated(article: Element, text: Element | undefined): boolean {
  return own(article, icon("logo-grok")).some((svg) => text && precedes(svg, text) && !svg.closest("button, a"))
}

function read(article: Element): Post | null {
  const [reply] = own(article, action("reply"))
  const wrapper = article.parentElement
  if (!reply || !wrapper) return null

  const text = textIn(article)
  const links = own(article, STATUS_LINK)
    .filter((link) => !text?.contains(link))
    .flatMap((link) => statusLinkOf(link) ?? [])
  const address = parseStatusLink(wrapper.getAttribute("data-href"))
  const replyTo = /[?&]in_reply_to=(\d+)/.exec(reply.querySelector("a")?.getAttribute("href") ?? "")?.[1]
  const id = address?.id ?? replyTo ?? links.findLast(({ suffix }) => /^(\/analytics|\/history)?$/.test(suffix))?.id
  if (!id) return null

  const timeLink = links.find((link) => link.id === id && /^(\/history)?$/.test(link.suffix))
  const focused = wrapper.getAttribute("tabindex") === "-1" && !address
  const [header] = own(article, ".x-middot-group")
  const bar = reply.closest('[role="group"]') ?? undefined
  const control = (name: string): Element | null | undefined => bar?.querySelector(`${action(name)} [aria-label]`)
  const [quote] = own(article, QUOTE)
  return {
    id,
    handle: address?.handle ?? timeLink?.handle ?? avatarHandle(article),
    ...wordsOf(text),
    time: null,
    focused,
    // An ad's header has a second profile link where the time would be.
    promoted: !focused && header !== undefined && !header.querySelector(STATUS_LINK),
    repostedBy: reposter(article),
    truncated: Boolean(text?.querySelector("button")),
    historyLink: timeLink?.suffix === "/history",
    translated: isTranslated(article, text),
    quoted: quote ? readQuote(quote) : null,
    counts: readCounts(bar, {
      replies: control("reply"),
      reposts: control("retweet"),
      likes: control("like"),
      bookmarks: control("bookmark"),
      views: null,
    }),
  }
}

export const newClient: Client = {
  name: "new",
  read,
  // How this client marks a protected author is unconfirmed, so having no lock proves nothing.
  visibility: (article) => (own(article, LOCK).length > 0 ? "protected" : "unknown"),
  headerEnds: (article) => [
    own(article, 'a > div[dir="auto"]')[0],
    own(article, '[data-slot="xds-menu-trigger"]').find((menu) => !menu.closest('[role="group"]')),
  ],
}
