import type { Database } from "better-sqlite3"

export interface PostFilter {
  lang?: string[]
  /** YYYY-MM-DD in UTC, both days included. */
  since?: string
  until?: string
}

export interface FoundPost {
  id: string
  text: string
  lang: string | null
  time: number | null
  authorId: string | null
  handle: string | null
  originalId: string | null
  originalAuthorId: string | null
  originalHandle: string | null
  /** How many posts have this text, links and mentions aside. */
  copies: number
}

const DAY_MS = 86_400_000

/** Finds the post that stands for a text: of those that pass the filter, the earliest original, or else the earliest repost. */
export function postFinder(catalogue: Database, filter: PostFilter): (key: number) => Promise<FoundPost | undefined> {
  const period = {
    from: filter.since ? Date.parse(filter.since) : null,
    before: filter.until ? Date.parse(filter.until) + DAY_MS : null,
  }
  const langs = filter.lang ? JSON.stringify(filter.lang) : null
  const first = catalogue.prepare(`
    SELECT id, text, lang, time, authorId, handle, originalId, originalAuthorId, originalHandle,
      count(*) OVER () AS copies
    FROM copies CROSS JOIN posts USING (seq, textKey)
    WHERE copies.textKey = :key AND (:from IS NULL OR time >= :from) AND (:before IS NULL OR time < :before)
      AND (:langs IS NULL OR lang IS NULL OR lang IN (SELECT value FROM json_each(:langs)))
    ORDER BY :langs IS NOT NULL AND lang IS NULL,
      coalesce(originalId, originalHandle) IS NOT NULL, time NULLS LAST, length(id), id
    LIMIT 1`)
  return async (key) => {
    const post = first.get({ key, langs, ...period }) as FoundPost | undefined
    if (post) post.lang ??= (await import("../corpus/detected-language")).detectedLanguage(post.text)
    return filter.lang && !filter.lang.includes(post?.lang ?? "") ? undefined : post
  }
}
