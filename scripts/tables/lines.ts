import { createReadStream } from "node:fs"

import { messageOf } from "../../src/core/errors"

export interface Line {
  text: string
  number: number
}

const LONGEST_LINE = 50_000_000
const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8 (in Excel, "CSV UTF-8")',
}

async function* decodedChunks(file: string): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true })
  try {
    for await (const bytes of file === "-" ? process.stdin : createReadStream(file)) {
      yield decoder.decode(bytes as Buffer, { stream: true })
    }
    yield `${decoder.decode()}\n`
  } catch (cause) {
    throw new Error(FILE_FAULTS[(cause as NodeJS.ErrnoException).code ?? ""] ?? messageOf(cause), { cause })
  }
}

/** A file's lines, or standard input's for "-", read as they arrive, with room to look ahead. */
export class Lines {
  private readonly chunks: AsyncGenerator<string>
  private ready: Line[] = []
  private position = 0
  private unfinished = ""
  private afterReturn = false
  private count = 0

  constructor(file: string) {
    this.chunks = decodedChunks(file)
  }

  /** The line `ahead` lines from here, waiting for it if need be. */
  async peek(ahead = 0): Promise<Line | undefined> {
    while (this.position + ahead >= this.ready.length) {
      const chunk = await this.chunks.next()
      if (chunk.done) return undefined
      this.add(chunk.value)
    }
    return this.ready[this.position + ahead]
  }

  /** The coming lines that have arrived already. Waiting for more would stall a live feed. */
  arrived(most: number): Line[] {
    return this.ready.slice(this.position, this.position + most)
  }

  skip(count: number): void {
    this.position += count
  }

  /** The next line that is not blank, without taking it. */
  async peekFilled(): Promise<Line | undefined> {
    let line = await this.peek()
    for (; line?.text.trim() === ""; line = await this.peek()) this.skip(1)
    return line
  }

  async close(): Promise<void> {
    await this.chunks.return(undefined)
  }

  private add(chunk: string): void {
    // A chunk can end between the two halves of a Windows line break.
    const [first = "", ...rest] = (this.afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n?|\n/)
    this.afterReturn = chunk.endsWith("\r")
    const texts = [this.unfinished + first, ...rest]
    this.unfinished = texts.pop() ?? ""
    if (this.unfinished.length > LONGEST_LINE) {
      throw new Error(
        `line ${this.count + texts.length + 1} is longer than ${LONGEST_LINE.toLocaleString("en")} characters`,
      )
    }
    this.ready = this.ready.slice(this.position).concat(texts.map((text) => ({ text, number: ++this.count })))
    this.position = 0
  }
}
