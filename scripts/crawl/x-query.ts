/** Quoted, unless it is a hashtag, cashtag or mention, so that no keyword acts as an operator. */
function term(keyword: string): string {
  if (keyword.endsWith("*")) throw new Error(`X has no wildcards, so list each form of "${keyword}"`)
  return /^(#[\p{L}\p{M}\p{N}_]+|@\w+|\$[A-Za-z]+)$/u.test(keyword) ? keyword : `"${keyword}"`
}

const anyOf = (terms: string[]): string => (terms.length > 1 ? `(${terms.join(" OR ")})` : terms.join(""))

/** Reposts are left out: each costs as much as a post, and comes with its text cut. */
export const xQuery = (keywords: string[], languages: string[] = []): string =>
  [anyOf(keywords.map(term)), anyOf(languages.map((code) => `lang:${code}`)), "-is:retweet"].filter(Boolean).join(" ")

/** The keywords in order, in groups whose queries fit X's limit. */
export function keywordGroups(keywords: string[], languages: string[] | undefined, longest: number): string[][] {
  const groups: string[][] = []
  for (const keyword of keywords) {
    const last = groups.at(-1) ?? []
    if (xQuery([...last, keyword], languages).length <= longest && last.length > 0) last.push(keyword)
    else groups.push([keyword])
  }
  return groups
}
