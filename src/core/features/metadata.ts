/** What X says of a post, beyond its text. */
export interface Metadata {
  verified: boolean
  sensitive: boolean
  quotes: boolean
  reposts: number
  likes: number
}

const NONE: Metadata = { verified: false, sensitive: false, quotes: false, reposts: 0, likes: 0 }
const LINK_HASHTAG_MENTION = [/https?:\/\//i, /#\p{L}/u, /\B@\w/]

/** The CheckThat! paper's eight fields. Counts go in as logarithms, or one viral post would outweigh the rest. */
export function metadataFeatures(text: string, { verified, sensitive, quotes, reposts, likes } = NONE): number[] {
  const flags = [verified, sensitive, quotes, ...LINK_HASHTAG_MENTION.map((pattern) => pattern.test(text))]
  return [...flags.map(Number), Math.log1p(reposts), Math.log1p(likes)]
}
