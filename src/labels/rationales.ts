import { rationaleKey } from "../core/judgments/judgment"
import { database } from "./database"

const RECENT_LABELS = 200
const MOST_TEXTS = 3000

/** The annotator's own earlier rationales, for completion. Using the same words for the same reason makes them countable. */
class Rationales {
  private readonly texts = new Map<string, string>()

  async load(): Promise<void> {
    const recent = await database.labels.orderBy("judgment.revision").reverse().limit(RECENT_LABELS).toArray()
    const older = await database.labels.where("judgment.rationale").above("").limit(MOST_TEXTS).uniqueKeys()
    for (const text of [...(older as string[]), ...recent.reverse().map(({ judgment }) => judgment.rationale)])
      this.use(text)
  }

  use(text: string): void {
    const key = rationaleKey(text)
    this.texts.delete(key)
    if (key) this.texts.set(key, text.trim())
  }

  /** Those with a word that starts as typed, the latest first. */
  completions(typed: string, count: number): string[] {
    const start = ` ${rationaleKey(typed)}`
    const matching = [...this.texts].filter(([key, text]) => ` ${key}`.includes(start) && text !== typed)
    return matching
      .slice(-count)
      .reverse()
      .map(([, text]) => text)
  }
}

export const rationales = new Rationales()
