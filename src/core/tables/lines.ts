export interface Line {
  text: string
  number: number
}

const LONGEST_LINE = 50_000_000
export const NOT_UTF8 = 'it is not UTF-8 text; save it as UTF-8 (in Excel, "CSV UTF-8")'

async function* decodedChunks(source: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true })
  function decode(bytes?: Uint8Array): string {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined })
    } catch (cause) {
      throw new Error(NOT_UTF8, { cause })
    }
  }
  for await (const bytes of source) yield decode(bytes)
  yield `${decode()}\n`
}

/** The lines of a stream of bytes, read as they arrive, with room to look ahead. */
export class Lines {
  private readonly chunks: AsyncGenerator<string>
  private ready: Line[] = []
  private position = 0
  private unfinished = ""
  private afterReturn = false
  private count = 0

  constructor(source: AsyncIterable<Uint8Array>) {
    this.chunks = decodedChunks(source)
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
