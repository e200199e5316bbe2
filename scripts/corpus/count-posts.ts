import type { Database } from "better-sqlite3"

export interface MonthCount {
  /** YYYY-MM in UTC, or null for posts with no time. */
  month: string | null
  lang: string | null
  posts: number
  /** The count rests partly on a sample. */
  estimated?: true
}

/** Detecting a language costs a hundred times as much as counting a post. */
const MOST_DETECTED = 20_000
const MONTH = "strftime('%Y-%m', time / 1000, 'unixepoch')"

/** Shares out the posts that name no language as those in a sample of them are detected. */
async function detected(database: Database, untagged: MonthCount[]): Promise<MonthCount[]> {
  const { detectedLanguage } = await import("./detected-language")
  const everyNth = Math.ceil(untagged.reduce((sum, { posts }) => sum + posts, 0) / MOST_DETECTED)
  const samples = new Map(untagged.map(({ month }) => [month, [] as (string | null)[]]))
  const sample = database.prepare(`SELECT ${MONTH}, text FROM posts WHERE lang IS NULL AND (textKey + seq) % ? = 0`)
  for (const [month, text] of sample.raw().iterate(everyNth) as Iterable<[string | null, string]>)
    samples.get(month)?.push(detectedLanguage(text))

  return untagged.flatMap(({ month, posts }) => {
    const languages = samples.get(month)?.sort() ?? []
    if (languages.length === 0) return { month, lang: null, posts }
    // Rounding the running total keeps the month's sum exact.
    const upTo = (at: number): number => Math.round((at / languages.length) * posts)
    return [...new Set(languages)].map((lang) => ({
      month,
      lang,
      posts: upTo(languages.lastIndexOf(lang) + 1) - upTo(languages.indexOf(lang)),
      ...(everyNth > 1 && { estimated: true as const }),
    }))
  })
}

/** By month, and within it the commonest language first. */
export async function countPosts(database: Database): Promise<MonthCount[]> {
  const query = `SELECT ${MONTH} AS month, lang, count(*) AS posts FROM posts GROUP BY 1, 2`
  const counted = database.prepare(query).all() as MonthCount[]
  const untagged = counted.filter(({ lang }) => lang === null)
  const merged = new Map<string, MonthCount>()
  for (const count of [
    ...counted.filter(({ lang }) => lang),
    ...(untagged[0] ? await detected(database, untagged) : []),
  ]) {
    const key = `${count.month} ${count.lang}`
    merged.set(key, { ...count, posts: count.posts + (merged.get(key)?.posts ?? 0) })
  }
  return [...merged.values()].sort((a, b) => (a.month ?? "z").localeCompare(b.month ?? "z") || b.posts - a.posts)
}
