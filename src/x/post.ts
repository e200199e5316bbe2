/** Null where the page does not say. */
export type Counts = Record<"replies" | "reposts" | "likes" | "bookmarks" | "views", number | null>

export interface Words {
  /** Null on a post that has only media. */
  text: string | null
  lang: string | null
}

export interface QuotedPost extends Words {
  /** The classic client shows a quote's id only through its photo or "Show more" link. */
  id: string | null
  handle: string | null
}

export interface Post extends Words {
  id: string
  handle: string | null
  /** Only the classic client writes the time into the page. */
  time: string | null
  focused: boolean
  promoted: boolean
  repostedBy: string | null
  /** The text is cut short behind "Show more". */
  truncated: boolean
  /** The time links to an edit history. */
  historyLink: boolean
  /** The text is X's translation, not the author's words. */
  translated: boolean
  quoted: QuotedPost | null
  counts: Counts
}

export type Visibility = "public" | "unknown" | "protected"

/** How one of X's web clients lays out a post. */
export interface Client {
  name: "classic" | "new"
  read(article: Element): Post | null
  visibility(article: Element): Visibility
  /** The author's name and the "more" menu, which stand at either end of the post's header. */
  headerEnds(article: Element): [Element | undefined, Element | undefined]
}
