export interface Line {
  text: string
  number: number
  /** Only with `keepUndecodable`. */
  undecodable?: boolean
}

interface LinesOptions {
  /** Marks a line that is not UTF-8, where otherwise it is an error. */
  keepUndecodable?: boolean
  /** Told, in English, of what a reader finds doubtful. */
  notice?: (message: string) => void
}

const LONGEST_LINE_MB = 200
const [LINE_FEED, RETURN, BYTE_ORDER_MARK] = [10, 13, 0xfeff]
export const IS_NOT_UTF8 = 'is not UTF-8 text; save it as UTF-8 (in Excel, "CSV UTF-8")'
export const NOT_UTF8 = `it ${IS_NOT_UTF8}`

const strictDecoder = new TextDecoder("utf-8", { fatal: true })

function decoded(bytes: Uint8Array): string | undefined {
  try {
    return strictDecoder.decode(bytes)
  } catch {
    return undefined
  }
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0))
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0)
  return whole
}

async function* withLastLineEnded(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  yield* source
  yield Uint8Array.of(LINE_FEED)
}

/** The lines of a stream of bytes, read as they arrive, with room to look ahead. */
export class Lines {
  private readonly chunks: AsyncGenerator<Uint8Array>
  private ready: Line[] = []
  private position = 0
  private unfinished: Uint8Array[] = []
  private unfinishedSize = 0
  private afterReturn = false
  /** Only where the first line ends so. Elsewhere a lone carriage return is part of someone's text. */
  private returnEndsLines: boolean | undefined
  private count = 0

  constructor(
    source: AsyncIterable<Uint8Array>,
    readonly options: LinesOptions = {},
  ) {
    this.chunks = withLastLineEnded(source)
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

  /** Takes the remaining lines that are not blank, as many at a time as have arrived. */
  async *filledBatches(): AsyncGenerator<Line[]> {
    while (await this.peek()) {
      const batch = this.arrived(Infinity)
      this.skip(batch.length)
      yield batch.filter(({ text }) => text.trim() !== "")
    }
  }

  /** Takes the remaining lines that are not blank, one by one. */
  async *filled(): AsyncGenerator<Line> {
    for await (const batch of this.filledBatches()) yield* batch
  }

  async close(): Promise<void> {
    await this.chunks.return(undefined)
  }

  private add(chunk: Uint8Array): void {
    if (this.returnEndsLines === undefined) {
      const [feed, back] = [chunk.indexOf(LINE_FEED), chunk.indexOf(RETURN)]
      if (feed >= 0 || back >= 0) this.returnEndsLines = back >= 0 && (feed < 0 || back < feed - 1)
    }
    const end = chunk.lastIndexOf(LINE_FEED) + 1 || (this.returnEndsLines ? chunk.lastIndexOf(RETURN) + 1 : 0)
    if (end > 0) {
      this.ready = this.ready.slice(this.position)
      this.position = 0
      this.addWholeLines(joined([...this.unfinished, chunk.subarray(0, end)]))
      this.unfinished = []
      this.unfinishedSize = 0
    }
    this.unfinished.push(chunk.subarray(end))
    if ((this.unfinishedSize += chunk.length - end) > LONGEST_LINE_MB * 1e6)
      throw new Error(`line ${this.count + 1} is longer than ${LONGEST_LINE_MB} MB`)
  }

  private addWholeLines(bytes: Uint8Array): void {
    const text = decoded(bytes)
    if (text !== undefined) return this.addText(text, false)
    if (!this.options.keepUndecodable) throw new Error(NOT_UTF8)
    for (let start = 0, end: number; start < bytes.length; start = end) {
      const line = bytes.subarray(start, (end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length))
      this.addText(new TextDecoder().decode(line), decoded(line) === undefined)
    }
  }

  private addText(whole: string, undecodable: boolean): void {
    // A chunk can end between the two halves of a Windows line break.
    const fresh = this.afterReturn && whole.startsWith("\n") ? whole.slice(1) : whole
    this.afterReturn = whole.endsWith("\r")
    const ending = this.returnEndsLines ? /\r\n?|\n/ : fresh.includes("\r") ? /\r?\n/ : "\n"
    for (const text of fresh.split(ending).slice(0, -1)) {
      // Files joined end to end each bring their own mark.
      const unmarked = text.charCodeAt(0) === BYTE_ORDER_MARK ? text.slice(1) : text
      this.ready.push({ text: unmarked, number: ++this.count, undecodable })
    }
  }
}
