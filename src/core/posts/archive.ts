import { RowFault } from "../tables/faults"
import { jsonItems } from "../tables/json-items"
import type { Lines } from "../tables/lines"
import { postOfV1 } from "./api-v1"
import { postEntry, type Entry } from "./entry"
import { exactJson } from "./exact-json"
import { fieldsOf, idOf, stringOf, timeOf, type Fields } from "./fields"
import type { Author } from "./post"
import { compareVersions } from "./versions"

/** The part of an account archive that a file is, by its first line: "tweets", "note_tweet", "direct_messages"… */
export const archivePart = (firstLine: string): string | undefined =>
  /^\s*window\.YTD\.(\w+)\.part\d+\s*=/.exec(firstLine)?.[1]

const secondOf = (time = 0): number => Math.floor(time / 1000)

/** An account archive keeps its author, and the whole text of long posts, apart from the posts. Its scripts are never run. */
export class Archive {
  private author: Author = {}
  private readonly longTexts = new Map<number, string[]>()

  /** Takes in account.js or note-tweet.js. */
  async readCompanion(lines: Lines): Promise<void> {
    for await (const batch of jsonItems(lines)) {
      for (const value of batch.map(exactJson)) {
        if (value instanceof RowFault) throw new Error(`line ${value.line} ${value.reason}`)
        const { account, noteTweet } = fieldsOf(value)
        if (account) this.takeAccount(fieldsOf(account))
        if (noteTweet) this.takeNote(fieldsOf(noteTweet))
      }
    }
  }

  async *readPosts(lines: Lines): AsyncGenerator<Entry[]> {
    for await (const batch of jsonItems(lines)) {
      yield batch.map((item) => {
        const value = exactJson(item)
        if (value instanceof RowFault) return value
        // Archives from before 2020 do not wrap each post.
        const post = postOfV1(fieldsOf(fieldsOf(value).tweet ?? value))
        // A note's id is not its post's, and a thread's posts share their second.
        const whole = this.longTexts
          .get(secondOf(post.time))
          ?.find((text) => compareVersions(post.text, text) === "fuller")
        return postEntry({ ...post, ...this.author, text: whole ?? post.text }, item.number)
      })
    }
  }

  private takeAccount({ accountId, username }: Fields): void {
    this.author = { authorId: idOf(accountId), handle: stringOf(username) }
  }

  private takeNote({ createdAt, core }: Fields): void {
    const second = secondOf(timeOf(createdAt))
    this.longTexts.set(second, [...(this.longTexts.get(second) ?? []), stringOf(fieldsOf(core).text) ?? ""])
  }
}
