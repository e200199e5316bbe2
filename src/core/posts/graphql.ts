import { isObject } from "../tables/json-rows"
import { postOfV1 } from "./api-v1"
import { fieldsOf, idOf, stringOf, unescaped, type Fields } from "./fields"
import type { Post } from "./post"
import { withOriginal } from "./repost"

/** Responses nest about 15 deep. */
const DEEPEST_SEARCH = 40

const resultOf = (holder: unknown): Fields => fieldsOf(fieldsOf(holder).result)
/** A post with limits on its visibility lies one level down. */
const unwrapped = (result: Fields): Fields => (isObject(result.tweet) ? result.tweet : result)

function ownPost(tweet: Fields): Post {
  const legacy = postOfV1(fieldsOf(tweet.legacy))
  const details = fieldsOf(tweet.details)
  // Zeeschuimer's oldest items have the user beside the post.
  const user = isObject(tweet.user) ? tweet.user : resultOf(fieldsOf(tweet.core).user_results)
  const profile = { ...user, ...fieldsOf(user.legacy), ...fieldsOf(user.core), ...fieldsOf(user.privacy) }
  const longText = stringOf(resultOf(fieldsOf(tweet.note_tweet).note_tweet_results).text)
  return {
    id: idOf(tweet.rest_id) ?? (legacy.id || (idOf(tweet.id_str) ?? "")),
    text: longText ?? unescaped(details.full_text) ?? legacy.text,
    lang: legacy.lang,
    time: Number(details.created_at_ms) || legacy.time,
    authorId: idOf(user.rest_id) ?? legacy.authorId,
    handle: stringOf(profile.screen_name),
    isProtected: profile.protected === true,
    repostOf: legacy.repostOf,
  }
}

/** A post as X's web clients receive it, old or new. A missing id or text is empty. */
export function postOfGraphQl(result: Fields): Post {
  const tweet = unwrapped(result)
  const { retweeted_status_result: classic, retweeted_status_results: recent } = fieldsOf(tweet.legacy)
  const original = unwrapped(resultOf(classic ?? recent))
  return withOriginal(ownPost(tweet), original.rest_id ? ownPost(original) : undefined)
}

/** The posts of a saved response. Where they lie differs by operation, and those that X withholds have no id. */
export function postsOfGraphQlResponse(value: unknown, depth = 0): Post[] {
  if (typeof value !== "object" || value === null || depth > DEEPEST_SEARCH) return []
  const { tweet_results, tweetResult } = value as Fields
  const holder = tweet_results ?? tweetResult
  if (holder)
    return [holder]
      .flat()
      .map((item) => postOfGraphQl(resultOf(item)))
      .filter(({ id }) => id)
  return Object.values(value).flatMap((inner) => postsOfGraphQlResponse(inner, depth + 1))
}
