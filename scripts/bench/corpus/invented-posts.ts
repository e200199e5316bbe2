import { createWriteStream } from "node:fs"
import { pipeline } from "node:stream/promises"

const VOCABULARY = 1_000_000
/** Zipf's law with this offset gives the commonest word 2% of a text, as in Turkish. */
const ZIPF_OFFSET = 3
const REPOSTS = 0.1
const SYLLABLES = [..."bcçdfgğhklmnprsştvyz"].flatMap((consonant) => [..."aeıioöuü"].map((vowel) => consonant + vowel))
const FIRST_ID = 1_080_000_000_000_000_000n
const YEAR_MS = 365 * 86_400_000

/** Mulberry32. */
function seeded(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
}

const spell = (rank: number): string =>
  (SYLLABLES[rank % SYLLABLES.length] ?? "") +
  (rank < SYLLABLES.length ? "" : spell(Math.floor(rank / SYLLABLES.length)))

function wordsOf(post: number): string[] {
  const random = seeded(Math.imul(post + 1, 0x9e3779b1))
  return Array.from({ length: 6 + Math.floor(random() * 30) }, () => {
    const rank = Math.floor(ZIPF_OFFSET * (VOCABULARY / ZIPF_OFFSET) ** random()) - ZIPF_OFFSET
    return spell(rank) + "nrlmk".charAt(rank % 7)
  })
}

function textOf(post: number): string {
  const mention = post % 3 === 0 ? `@okur${post % 50_000} ` : ""
  const link = post % 4 === 0 ? ` https://t.co/${post.toString(36).padStart(10, "x")}` : ""
  return `${mention}${wordsOf(post).join(" ")}.${link}`
}

function* postLines(count: number): Generator<string> {
  const random = seeded(1923)
  let chunk = ""
  for (let post = 0; post < count; post++) {
    const elapsed = Math.floor((post / count) * YEAR_MS)
    const row = {
      id: String(FIRST_ID + (BigInt(elapsed) << 22n) + BigInt(post % 4096)),
      text: textOf(random() < REPOSTS ? Math.floor(random() * post) : post),
      lang: "tr",
      created_at: new Date(Date.UTC(2019, 0) + elapsed).toISOString(),
    }
    chunk += `${JSON.stringify(row)}\n`
    if (chunk.length < 1_000_000) continue
    yield chunk
    chunk = ""
  }
  yield chunk
}

/** Each claim is the start of one post, common words included. */
function* claimLines(count: number, posts: number): Generator<string> {
  for (let claim = 0; claim < count; claim++) {
    const words = wordsOf(Math.floor((claim / count) * posts)).slice(0, 20)
    yield `${JSON.stringify({ id: `claim-${claim}`, text: words.join(" ") })}\n`
  }
}

/** Posts of 6 to 35 Turkish-looking words, the same on every run. No public collection is this large. */
export const writePosts = (file: string, count: number): Promise<void> =>
  pipeline(postLines(count), createWriteStream(file))

export const writeClaims = (file: string, count: number, posts: number): Promise<void> =>
  pipeline(claimLines(count, posts), createWriteStream(file))
