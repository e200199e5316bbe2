import { fieldsOf, idOf, listOf, stringOf, timeOf, unescaped, type Fields } from "./fields"
import type { Post } from "./post"
import { withOriginal } from "./repost"

interface Includes {
  users: Map<unknown, Fields>
  posts: Map<unknown, Fields>
}

const byId = (items: unknown): Map<unknown, Fields> => new Map(listOf(items).map((item) => [item.id, item]))

function ownPost(post: Fields, includes?: Includes): Post {
  const author = includes?.users.get(post.author_id) ?? fieldsOf(post.author)
  return {
    id: idOf(post.id) ?? "",
    text: stringOf(fieldsOf(post.note_tweet ?? post.note_post).text) ?? unescaped(post.text) ?? "",
    lang: stringOf(post.lang),
    time: timeOf(post.created_at),
    authorId: idOf(post.author_id) ?? idOf(author.id),
    handle: stringOf(author.username) ?? stringOf(post.username),
    isProtected: author.protected === true,
  }
}

/** A post of X's API v2, in either of its vocabularies. Without `includes`, as twarc2 flattens it. */
export function postOfV2(post: Fields, includes?: Includes): Post {
  const reference = listOf(post.referenced_tweets ?? post.referenced_posts).find(
    ({ type }) => type === "retweeted" || type === "reposted",
  )
  const original = reference && ownPost(includes?.posts.get(reference.id) ?? reference, includes)
  return withOriginal(ownPost(post, includes), original)
}

/** The posts in a page of search results or a line of the filtered stream. A missing id or text is empty. */
export function postsOfV2Response(response: unknown): Post[] {
  const { data, includes } = fieldsOf(response)
  const { users, tweets, posts } = fieldsOf(includes)
  const included = { users: byId(users), posts: byId(tweets ?? posts) }
  return listOf(data).map((post) => postOfV2(post, included))
}
