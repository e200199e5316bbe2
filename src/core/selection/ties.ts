const spelledWords = (text: string): string[] =>
  text
    .normalize()
    .toLocaleLowerCase("tr")
    .match(/[\p{L}\p{N}]+/gu) ?? []

/** The index takes sınır and sinir for one word, as many writers do. Among equal scores, the claim's own spelling wins. */
export function inTieOrder<Tied extends { id: string; text: string }>(posts: Tied[], claim: string): Tied[] {
  if (posts.length < 2) return posts
  const claimWords = new Set(spelledWords(claim))
  return posts
    .map((post) => ({ post, same: new Set(spelledWords(post.text).filter((word) => claimWords.has(word))).size }))
    .sort((a, b) => b.same - a.same || a.post.id.length - b.post.id.length || (a.post.id < b.post.id ? -1 : 1))
    .map(({ post }) => post)
}
