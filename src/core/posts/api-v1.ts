import { isObject } from "../tables/json-rows"
import { fieldsOf, idOf, stringOf, timeOf, unescaped, type Fields } from "./fields"
import type { Post } from "./post"
import { withOriginal } from "./repost"

function ownPost(tweet: Fields): Post {
  const user = fieldsOf(tweet.user)
  return {
    id: idOf(tweet.id_str) ?? idOf(tweet.id) ?? "",
    text: unescaped(fieldsOf(tweet.extended_tweet).full_text ?? tweet.full_text ?? tweet.text) ?? "",
    lang: stringOf(tweet.lang),
    time: timeOf(tweet.created_at),
    authorId: idOf(user.id_str) ?? idOf(user.id) ?? idOf(tweet.user_id_str),
    handle: stringOf(user.screen_name),
    isProtected: user.protected === true,
  }
}

/** A post of X's API v1.1, from the stream or from REST. A missing id or text is empty. */
export function postOfV1(tweet: Fields): Post {
  return withOriginal(ownPost(tweet), isObject(tweet.retweeted_status) ? ownPost(tweet.retweeted_status) : undefined)
}
