import type { Erased, Erasure } from "../../src/core/campaign/owner-api"
import type { QueueReply } from "../../src/core/campaign/protocol"
import { erasureKey, erasureKeysOf, type SeenPost } from "../../src/core/judgments/judgment"
import { didIn, isAuthorId, namedAuthor, namedPost } from "../../src/core/posts/addresses"
import { knownMember } from "./annotators"
import { digestOf, type Campaign } from "./campaign"

export function wasErased(campaign: Campaign, digest: string): boolean {
  return campaign.get("SELECT 1 FROM erasures WHERE digest = ?", digest) !== undefined
}

export function postWasErased(campaign: Campaign, post: SeenPost): boolean {
  return erasureKeysOf(post).some((key) => wasErased(campaign, digestOf(key)))
}

export function erasuresAfter(campaign: Campaign, cursor: number): QueueReply["erasures"] {
  const rows = campaign.all<{ no: number; digest: string }>(
    "SELECT no, digest FROM erasures WHERE for_clients AND no > ? ORDER BY no",
    cursor,
  )
  return { digests: rows.map(({ digest }) => digest), cursor: rows.at(-1)?.no ?? cursor }
}

function remember(campaign: Campaign, digest: string, forClients: boolean): void {
  campaign.run("INSERT OR IGNORE INTO erasures (digest, for_clients) VALUES (?, ?)", digest, forClients)
}

function erasePosts(campaign: Campaign, ids: string[]): void {
  for (const id of ids) {
    remember(campaign, digestOf(erasureKey("post", id)), true)
    // An item's key starts with its post's id and a tab.
    campaign.run("DELETE FROM items WHERE key >= ? AND key < ?", `${id}\t`, `${id}\n`)
  }
}

/** Returns how many posts may be this author's all the same, since they name nobody in the way that `name` does. */
function eraseAuthor(campaign: Campaign, name: string): number {
  const key = erasureKey("author", name)
  remember(campaign, digestOf(key), true)
  // A table of items may not name authors, while a volunteer's judgment of the same post does.
  const posts = campaign.all<Pick<SeenPost, "id" | "handle">>(
    `SELECT post ->> 'id' AS id, post ->> 'handle' AS handle FROM items
     UNION SELECT body ->> '$.post.id', body ->> '$.post.handle' FROM judgments`,
  )
  erasePosts(
    campaign,
    posts.filter((post) => erasureKeysOf(post).includes(key)).map(({ id }) => id),
  )
  const unchecked = new Set(posts.map(({ id }) => id))
  for (const { id, handle } of posts)
    if ([handle, didIn(id)].some((other) => other && isAuthorId(other) === isAuthorId(name))) unchecked.delete(id)
  return unchecked.size
}

function eraseAnnotator(campaign: Campaign, name: string): void {
  const { no, id } = knownMember(campaign, name)
  remember(campaign, digestOf(erasureKey("annotator", id)), false)
  // The token is remembered so that its holder can be told why it stopped working.
  const { token } =
    campaign.get<{ token?: string }>("SELECT token_digest AS token FROM annotators WHERE no = ?", no) ?? {}
  if (token) remember(campaign, token, false)
  campaign.run("DELETE FROM annotators WHERE no = ?", no)
  campaign.run("DELETE FROM items WHERE kind = 'volunteered' AND no NOT IN (SELECT item FROM votes)")
}

/** Removes a post, an author's posts or an annotator for good, and returns how much went. */
export function erase(campaign: Campaign, { kind, name }: Erasure): Erased {
  const sizes = (): Erased =>
    campaign.get("SELECT (SELECT count(*) FROM items) AS items, (SELECT count(*) FROM votes) AS judgments") as never
  const erased = campaign.together(() => {
    const before = sizes()
    const unchecked = kind === "author" ? eraseAuthor(campaign, namedAuthor(name)) : 0
    if (kind === "post") erasePosts(campaign, [namedPost(name)])
    if (kind === "annotator") eraseAnnotator(campaign, name.trim())
    campaign.run("DELETE FROM rationale_groups WHERE key NOT IN (SELECT rationale_key FROM votes)")
    const after = sizes()
    return {
      items: before.items - after.items,
      judgments: before.judgments - after.judgments,
      ...(unchecked > 0 && { unchecked }),
    }
  })
  campaign.scrub()
  return erased
}
