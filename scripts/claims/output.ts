import { existsSync, renameSync, writeFileSync } from "node:fs"

import type { Claim } from "../../src/core/claims/claim"
import { madeId } from "../../src/core/claims/tidy-claim"
import { fieldsOf } from "../../src/core/posts/fields"
import type { Lines } from "../../src/core/tables/lines"
import { fileFault, readFileWith } from "../tables/read-rows"
import { parsedOrNothing } from "../web/request"

async function* storedClaims(lines: Lines): AsyncGenerator<Claim> {
  for await (const line of lines.filled()) {
    const claim = fieldsOf(parsedOrNothing(line.text))
    if (typeof claim.id !== "string" || typeof claim.text !== "string")
      throw new Error(`line ${line.number} is not a claim, so nothing is added to this file`)
    yield claim as unknown as Claim
  }
}

const jsonLines = (claims: Claim[]): string => claims.map((claim) => `${JSON.stringify(claim)}\n`).join("")

/** The collected claims, each once. They go to standard output as they come, or join those in a file. */
export class Output {
  readonly claims = new Map<string, Claim>()
  added = 0
  renamed = 0

  private constructor(private readonly file?: string) {}

  static async open(file?: string): Promise<Output> {
    const output = new Output(file)
    if (!file) return output
    if (!/\.(jsonl|ndjson)$/i.test(file)) throw new Error("--out writes JSON Lines, so end its name in .jsonl")
    if (existsSync(file)) for await (const claim of readFileWith(file, storedClaims)) output.take(claim)
    output.added = 0
    // A file that cannot be written should fail before hours of collecting.
    output.save()
    return output
  }

  add(claims: Claim[]): void {
    const fresh = claims.flatMap((claim) => this.take(claim) ?? [])
    if (!this.file) process.stdout.write(jsonLines(fresh))
  }

  /** Written beside the file and moved over it, so that a crash leaves the old one whole. */
  save(): void {
    if (!this.file) return
    try {
      writeFileSync(`${this.file}.part`, jsonLines([...this.claims.values()]))
      renameSync(`${this.file}.part`, this.file)
    } catch (cause) {
      throw fileFault(
        this.file,
        (cause as NodeJS.ErrnoException).code === "ENOENT" ? "its folder does not exist" : cause,
      )
    }
  }

  /** Returns the claim if it is new. A known one takes the newer details, since verdicts get corrected. */
  private take(claim: Claim): Claim | undefined {
    const holder = this.claims.get(claim.id)
    // Two tables may both number their rows from 1.
    const clashes = holder !== undefined && madeId({ text: holder.text }) !== madeId({ text: claim.text })
    const id = clashes ? madeId(claim) : claim.id
    const known = this.claims.get(id)
    const merged = { ...known, ...claim, id }
    this.claims.set(id, merged)
    if (known) return undefined
    this.added++
    if (clashes) this.renamed++
    return merged
  }
}
