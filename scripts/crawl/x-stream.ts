import { fieldsOf, listOf, timeOf, type Fields } from "../../src/core/posts/fields"
import { PassingFault } from "../web/retry"
import { jsonBatches } from "./json-lines"
import type { Session } from "./session"
import { POST_FIELDS, type XApi } from "./x-api"
import type { XPosts } from "./x-posts"
import { RULE_TAG } from "./x-rules"

/** Up to when the stream has been read. */
const HEARD = "xStreamHeard"
/** A post takes some seconds to reach the stream. */
const DELIVERY_MS = 10_000

/** Reads one connection until the cap is reached. `missed` is told of the time since the connection before. */
export function readStream(
  session: Session,
  api: XApi,
  posts: XPosts,
  missed: (start: number, end: number) => void,
): Promise<void> {
  const { corpus, signal } = session
  function take(line: Fields): void {
    if (posts.left <= 0) return
    // A reader that has fallen behind has heard only as far as the post it is on.
    corpus.setNote(HEARD, String(timeOf(fieldsOf(line.data).created_at) ?? Date.now()))
    if (!line.data) return
    // The app's other rules share the stream, and their posts are billed like ours.
    if (listOf(line.matching_rules).some(({ tag }) => tag === RULE_TAG)) posts.store(line)
    else posts.pay(1)
  }

  return api.send(api.address("tweets/search/stream", POST_FIELDS), { signal }, async (reply) => {
    corpus.together(() => {
      const heard = corpus.note(HEARD)
      if (heard) missed(Number(heard) - DELIVERY_MS, Date.now() + 1000)
      corpus.setNote(HEARD, String(Date.now()))
    })
    for await (const batch of jsonBatches(reply)) {
      corpus.together(() => batch.forEach(take))
      if (posts.left <= 0) return
      const farewell = batch.find((line) => !line.data && (line.errors || line.title))
      if (farewell)
        throw new PassingFault(
          `X closed the stream: ${api.complaint(farewell)}`,
          farewell.connection_issue ? "limit" : "network",
        )
    }
    throw new PassingFault("X closed the stream", "network")
  })
}
