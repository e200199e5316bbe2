export interface Author {
  /** X's user id, or a Bluesky DID. */
  authorId?: string
  /** Without the @. */
  handle?: string
}

export interface Post extends Author {
  /** X's post id, a Bluesky at:// address, or a table's own id. */
  id: string
  /** The whole text, unescaped. A repost has its original's. */
  text: string
  lang?: string
  /** Milliseconds since 1970. */
  time?: number
  /** The author shows their posts only to followers. */
  isProtected?: boolean
  /** Whose words a repost carries, so that it goes when they are deleted. */
  repostOf?: Author & { id?: string }
}
