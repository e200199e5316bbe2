import type { SimilarClaim } from "../badge/details"
import type { Scored } from "../core/model/assessment"
import type { DeskPost } from "../core/desk/story"
import { ask } from "../messaging/messages"
import type { Post, Visibility } from "../x/post"

/** A flagged post on X, as its tab reports it. */
export interface Sighting {
  post: DeskPost
  /** Whether it may go into the history. Otherwise it is only matched. */
  keep: boolean
}

/** Since November 2010, an id's high bits count the milliseconds from this time. */
const ID_EPOCH = 1288834974657
const FIRST_TIMED_ID = 1n << 40n
const RETRY_PAUSES_MS = [0, 500, 5000]

function postedAt({ id, time }: Post): number | null {
  return Date.parse(time ?? "") || (BigInt(id) >= FIRST_TIMED_ID ? Number(BigInt(id) >> 22n) + ID_EPOCH : null)
}

/** Views or, where X does not show them, the reactions that it does show. */
function reachOf({ counts: { views, replies, reposts, likes } }: Post): number | null {
  const reactions = [replies, reposts, likes].filter((count) => count !== null)
  return views ?? (reactions.length > 0 ? reactions.reduce((sum, count) => sum + count) : null)
}

export function sightingOf(post: Post, assessment: Scored, visibility: Visibility, fresh: boolean): Sighting {
  const { id, handle, text, translated, truncated } = post
  return {
    post: {
      id,
      text: text ?? "",
      url: `https://x.com/${handle ?? "i"}/status/${id}`,
      author: handle && `@${handle}`,
      postedAt: postedAt(post),
      seenAt: Date.now(),
      reach: reachOf(post),
      translated,
      excerpt: truncated || assessment.partial,
      assessment,
    },
    keep: fresh && visibility !== "protected",
  }
}

/** Gives what the post's badge may show. If the host goes away before it has stored the post, it is reopened and told again. */
export async function reportSighting(data: Sighting): Promise<SimilarClaim[] | undefined> {
  for (const pause of RETRY_PAUSES_MS) {
    const similar = await ask("postFlagged", { data })
    if (similar) return similar
    await new Promise((resolve) => setTimeout(resolve, pause))
    await ask("openHost")
  }
  return ask("postFlagged", { data })
}
