import { Refusal } from "../errors"
import { plainId } from "../tables/ids"

const X_POST = /^(?:https?:\/\/)?(?:[a-z]+\.)?(?:twitter|x)\.com\/(?:[^/]+\/)+status(?:es)?\/(\d+)/i
const BLUESKY_POST =
  /^(?:at:\/\/|(?:https:\/\/)?bsky\.app\/profile\/)(did:[\w.:%-]+)\/(?:app\.bsky\.feed\.)?post\/([\w.:~-]+)/
const SERVICE_LINK = /^(?:at:\/\/|(?:https?:\/\/)?(?:[a-z]+\.)?(?:twitter\.com|x\.com|t\.co|bsky\.app)\/)/i
const PROFILE = /^(?:https?:\/\/)?[^/]+\/(?:profile\/|i\/user\/)?([^/?#]+).*/

export function postAddress(id: string): string | null {
  const [, did, key] = BLUESKY_POST.exec(id) ?? []
  if (did) return `https://bsky.app/profile/${did}/post/${key}`
  // Shorter numbers are a table's own row numbers far more often than posts from before 2010.
  return /^\d{10,20}$/.test(id) ? `https://x.com/i/status/${id}` : null
}

/** The id in a post's link. */
export function postIdIn(address: string): string | undefined {
  const [, did, key] = BLUESKY_POST.exec(address.trim()) ?? []
  return did ? `at://${did}/app.bsky.feed.post/${key}` : X_POST.exec(address.trim())?.[1]
}

/** A Bluesky post's id names its author. */
export const didIn = (id: string): string | undefined => BLUESKY_POST.exec(id)?.[1]

/** The post that a user means by an id or a link. */
export function namedPost(typed: string): string {
  const id = postIdIn(typed)
  if (id || !SERVICE_LINK.test(typed.trim())) return id ?? plainId(typed)
  throw new Refusal(`${typed} holds no post's id; in a Bluesky link, put the author's DID (did:plc:…) for their name`)
}

/** The handle, user id or DID that a user means by one of them or by a link. */
export const namedAuthor = (typed: string): string => plainId(typed).replace(PROFILE, "$1").replace(/^'?@/, "")

export const isAuthorId = (name: string): boolean => /^(\d+|did:.+)$/.test(name)
