import { messageOf } from "../../src/core/errors"
import type { Lines } from "../../src/core/tables/lines"
import { readFileWith } from "../tables/read-rows"
import { counted, tell } from "../terminal/tell"
import { pause } from "../web/retry"

const MOST_KEYWORDS = 10_000
const LONGEST_KEYWORD = 200
const REREAD_MS = 1000
/** A comma between digits is part of a number. */
const SEPARATOR = /[;\t،؛]|(?<!\d),|,(?!\d)/

async function* keywordsIn(lines: Lines): AsyncGenerator<string> {
  for await (const line of lines.filled()) {
    // A hashtag has no space after its sign.
    if (/^\s*#+(\s|$)/.test(line.text)) continue
    for (const part of line.text.normalize().split(SEPARATOR)) {
      const keyword = part.replace(/["“”«»\\\s\p{Cc}\u200E\u200F]+/gu, " ").trim()
      if (keyword.length > LONGEST_KEYWORD)
        throw new Error(`line ${line.number} has a keyword of over ${LONGEST_KEYWORD} characters`)
      if (/[\p{L}\p{N}\p{So}]/u.test(keyword)) yield keyword
    }
  }
}

export async function readKeywords(file: string): Promise<string[]> {
  const keywords = new Set<string>()
  for await (const keyword of readFileWith(file, keywordsIn)) {
    if (keywords.add(keyword).size > MOST_KEYWORDS)
      throw new Error(`${file}: it has over ${MOST_KEYWORDS.toLocaleString("en")} keywords`)
  }
  if (keywords.size === 0) throw new Error(`${file}: it has no keywords`)
  return [...keywords]
}

/** A keyword file that the user may edit while it is in use. */
export class KeywordList {
  private constructor(
    private readonly file: string,
    public current: string[],
  ) {}

  static async open(file: string): Promise<KeywordList> {
    return new KeywordList(file, await readKeywords(file))
  }

  /** Hands each new list to `apply`. After a bad edit, or one that `apply` refuses, the last good list stays. */
  async follow(signal: AbortSignal, apply: (keywords: string[]) => unknown): Promise<void> {
    // Standard input cannot be read again.
    if (this.file === "-") return
    let settled = this.current.join("\n")
    // Editors replace a file or write it in steps, which file watchers miss. An edit counts once it reads the same twice.
    for (let last = settled; ;) {
      await pause(REREAD_MS, signal)
      const reading = readKeywords(this.file)
      const seen = await reading.then((keywords) => keywords.join("\n"), messageOf)
      if (seen === last && seen !== settled) {
        settled = seen
        try {
          const keywords = await reading
          await apply(keywords)
          this.current = keywords
          tell(`the list now has ${counted(keywords.length, "keyword")}`)
        } catch (error) {
          signal.throwIfAborted()
          tell(`${messageOf(error)}; the earlier keywords stay`)
        }
      }
      last = seen
    }
  }
}
