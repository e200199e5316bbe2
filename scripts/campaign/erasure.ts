import type { Erasure } from "../../src/core/campaign/owner-api"
import type { QueueReply } from "../../src/core/campaign/protocol"
import { erasureKey, erasureKeysOf, postIdIn, type SeenPost } from "../../src/core/judgments/judgment"
import { unguarded } from "../../src/core/tables/spreadsheet"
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

function eraseAuthor(campaign: Campaign, handle: string): void {
  const key = erasureKey("author", handle)
  remember(campaign, digestOf(key), true)
  // A table of items may not name authors, while a volunteer's judgment of the same post does.
  const posts = campaign.all<{ id: string; handle: string }>(
    `SELECT post ->> 'id' AS id, post ->> 'handle' AS handle FROM items WHERE handle IS NOT NULL
     UNION SELECT body ->> '$.post.id', body ->> '$.post.handle' AS handle FROM judgments WHERE handle IS NOT NULL`,
  )
  erasePosts(
    campaign,
    posts.filter((post) => erasureKey("author", post.handle) === key).map(({ id }) => id),
  )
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
export function erase(campaign: Campaign, { kind, name }: Erasure): { items: number; judgments: number } {
  const sizes = (): { items: number; judgments: number } =>
    campaign.get("SELECT (SELECT count(*) FROM items) AS items, (SELECT count(*) FROM votes) AS judgments") as never
  const erased = campaign.together(() => {
    const before = sizes()
    if (kind === "post") erasePosts(campaign, [postIdIn(name) ?? unguarded(name.trim())])
    else if (kind === "author")
      eraseAuthor(campaign, unguarded(name.trim()).replace(/^https?:\/\/[^/]+\/(?:profile\/)?([^/?#]+).*/, "$1"))
    else eraseAnnotator(campaign, name.trim())
    campaign.run("DELETE FROM rationale_groups WHERE key NOT IN (SELECT rationale_key FROM votes)")
    const after = sizes()
    return { items: before.items - after.items, judgments: before.judgments - after.judgments }
  })
  campaign.scrub()
  return erased
}
