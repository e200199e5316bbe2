import { fieldsOf, stringOf, timeOf } from "./fields"
import type { Post } from "./post"

export const POST_COLLECTION = "app.bsky.feed.post"
/** These describe the account's server, and ask for nothing to be hidden. */
const HOSTING_FAULTS: unknown[] = ["throttled", "desynchronized"]

export type JetstreamChange =
  | { kind: "create" | "update"; post: Post }
  | { kind: "delete"; id: string }
  | { kind: "close-account"; did: string; time?: number }

/** What an event of Bluesky's Jetstream does to posts, if anything. A post with only media has an empty text. */
export function jetstreamChange(event: unknown): JetstreamChange | undefined {
  const { did, commit, account, time_us: witnessed } = fieldsOf(event)
  if (typeof did !== "string") return undefined
  const latest = Math.floor(Number(witnessed) / 1000) || undefined
  const { active, status } = fieldsOf(account)
  if (active === false && !HOSTING_FAULTS.includes(status)) return { kind: "close-account", did, time: latest }

  const { operation: kind, collection, rkey, record } = fieldsOf(commit)
  if (collection !== POST_COLLECTION || typeof rkey !== "string") return undefined
  const id = `at://${did}/${POST_COLLECTION}/${rkey}`
  if (kind === "delete") return { kind, id }
  if (kind !== "create" && kind !== "update") return undefined

  const { text, langs, createdAt } = fieldsOf(record)
  // The poster's app sets the date. It can be early, as in a copied archive, but not later than the event.
  const time = Math.min(timeOf(createdAt) ?? Infinity, latest ?? Infinity)
  const lang = stringOf([langs].flat()[0])
  return {
    kind,
    post: { id, text: stringOf(text) ?? "", lang, time: isFinite(time) ? time : undefined, authorId: did },
  }
}
