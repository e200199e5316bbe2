import type { Assessment, TextToScore } from "../../src/core/model/assessment"
import { Progress } from "../terminal/progress"
import { readAll } from "../score/scorer-pool"

interface Known {
  assessment: Assessment
  wordVector: Float32Array | null
}

const keyOf = (pack: string, { text, lang }: TextToScore): string => `${pack}\n${lang}\n${text}`

/** Runs a pack over a text once, however many methods and folds ask. */
export class Readings {
  private readonly known = new Map<string, Known>()

  constructor(private readonly threads: number) {}

  async of(pack: string, texts: TextToScore[]): Promise<Known[]> {
    const missing = new Map(
      texts.filter((row) => !this.known.has(keyOf(pack, row))).map((row) => [keyOf(pack, row), row]),
    )
    if (missing.size > 0) {
      const progress = new Progress("Scored")
      for await (const { row, reading } of readAll(missing.values(), pack, this.threads)) {
        this.known.set(keyOf(pack, row), { assessment: reading.assessment, wordVector: reading.wordVector })
        progress.tick()
      }
      progress.clear()
    }
    return texts.map((row) => this.known.get(keyOf(pack, row)) as Known)
  }
}
