import type { Post } from "./post"

const REPOST_PREFIX = /^RT @(\w{1,20}): /

export const repostedHandle = (text: string): string | undefined => REPOST_PREFIX.exec(text)?.[1]

/** A repost's own copy of the text is cut short, so the original's is taken wherever the file has it. */
export function withOriginal(post: Post, original?: Partial<Post>): Post {
  const prefix = REPOST_PREFIX.exec(post.text)
  if (!prefix && !original) return post
  return {
    ...post,
    text: original?.text || post.text.slice(prefix?.[0].length),
    repostOf: {
      id: original?.id,
      authorId: original?.authorId,
      handle: original?.handle ?? post.repostOf?.handle ?? prefix?.[1],
    },
  }
}
