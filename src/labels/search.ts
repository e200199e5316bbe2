import { queryWords } from "../core/text/search-words"
import { database, labelsWith, type Delivery, type Label } from "./database"

const ROWS_PER_READ = 5000

function wordsOf({ judgment: { post, claim, rationale } }: Label): string {
  return queryWords([post.text, claim?.text, rationale, post.handle, post.id].join(" ")).join(" ")
}

/** Holds each label's words in memory, and reads from storage only what is newer than its last look. */
export class LabelSearch {
  private readonly words = new Map<string, string>()
  private readUpTo = 0
  private reading: Promise<void> = Promise.resolve()

  /** The keys of the labels that have every word of the query, the newest first. */
  async find(query: string, delivery: Delivery | null): Promise<string[]> {
    await this.catchUp()
    const wanted = queryWords(query)
    const allowed = delivery && new Set(await labelsWith(delivery).primaryKeys())
    const found: string[] = []
    for (const [key, words] of this.words) {
      if (wanted.every((word) => words.includes(word)) && (!allowed || allowed.has(key))) found.push(key)
    }
    return found.reverse()
  }

  forget(key: string): void {
    this.words.delete(key)
  }

  catchUp(): Promise<void> {
    const read = async (): Promise<void> => {
      const labels = await database.labels
        .where("judgment.revision")
        .above(this.readUpTo)
        .limit(ROWS_PER_READ)
        .toArray()
      for (const label of labels) {
        this.forget(label.key)
        this.words.set(label.key, wordsOf(label))
        this.readUpTo = label.judgment.revision
      }
      if (labels.length === ROWS_PER_READ) await read()
    }
    return (this.reading = this.reading.then(read, read))
  }
}
