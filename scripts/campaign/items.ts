import type { AddedItems, ItemKind } from "../../src/core/campaign/owner-api"
import { Refusal } from "../../src/core/errors"
import { itemKey, type Subject } from "../../src/core/judgments/judgment"
import { type Campaign } from "./campaign"
import { postWasErased } from "./erasure"

export interface StoredSubject {
  post: string
  claim: string | null
}

export interface NewItem extends Subject {
  line: number
  group?: string
  /** The right answers, for a gold or practice item. */
  checkWorthy?: boolean
  relevant?: boolean
  explanation?: string
}

export function subjectOf({ post, claim }: StoredSubject): Subject {
  return { post: JSON.parse(post) as Subject["post"], claim: JSON.parse(claim ?? "null") as Subject["claim"] }
}

export function storedSubject({ post, claim }: Subject): [post: string, claim: string | null, publisher?: string] {
  return [JSON.stringify(post), claim && JSON.stringify(claim), claim?.publisher]
}

export function itemWithKey(
  campaign: Campaign,
  key: string,
): (StoredSubject & { no: number; kind: string }) | undefined {
  return campaign.get("SELECT no, kind, post, claim FROM items WHERE key = ?", key)
}

/** All or nothing. A post that a volunteer has already judged with the same claim keeps its votes. */
export function addItems(campaign: Campaign, items: NewItem[], kind: ItemKind, group?: string): AddedItems {
  const outcome = { added: 0, repeated: 0, erased: 0 }
  function add(item: NewItem): keyof AddedItems {
    if (postWasErased(campaign, item.post)) return "erased"
    const known = itemWithKey(campaign, itemKey(item))
    if (known && known.kind !== "volunteered") {
      const named = `line ${item.line}: post ${item.post.id}`
      // Tables that number their rows from 1 would otherwise lose all but the first.
      if (subjectOf(known).post.text !== item.post.text)
        throw new Refusal(`${named} is already there with another text; give each post its own id`)
      if (known.kind !== kind && kind !== "item")
        throw new Refusal(`${named} is already there as another kind of item; add ${kind} items first`)
      return "repeated"
    }
    campaign.run(
      `INSERT INTO items (key, kind, group_name, ruled_check_worthy, ruled_relevant, explanation, post, claim, publisher)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT (key) DO UPDATE SET (kind, group_name, ruled_check_worthy, ruled_relevant, explanation, post, claim, publisher) =
         (excluded.kind, excluded.group_name, coalesce(excluded.ruled_check_worthy, ruled_check_worthy),
          coalesce(excluded.ruled_relevant, ruled_relevant), excluded.explanation, excluded.post, excluded.claim, excluded.publisher)`,
      ...[itemKey(item), kind, group || item.group || null, item.checkWorthy, item.relevant, item.explanation],
      ...storedSubject(item),
    )
    return "added"
  }
  campaign.together(() => items.forEach((item) => outcome[add(item)]++))
  return outcome
}
