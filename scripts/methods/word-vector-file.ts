import { fileBytes } from "../tables/file-bytes"
import { fileFault } from "../tables/read-rows"

const NEWLINE = 10
const SPACE = 32
const FASTTEXT_MODEL_MARK = 793712314
const LONGEST_ENTRY = 1_000_000

/** Reads the entry that starts at `from`, and gives where it ends, or null if its end has not arrived. */
type EntryReader = (bytes: Buffer, from: number) => number | null

/**
 * The vectors of the wanted lower-case words in a fastText or GloVe text file or a word2vec `.bin` file, gzipped
 * or not. Such files list the commonest words first, so of "Paris" and "paris" the first is kept.
 */
export async function readWordVectors(file: string, wanted: ReadonlySet<string>): Promise<Map<string, number[]>> {
  const vectors = new Map<string, number[]>()
  let width = 0
  function keep(spelt: string, numbers: () => number[]): void {
    const word = spelt.trim().replaceAll("İ", "i").toLowerCase()
    if (!wanted.has(word) || vectors.has(word)) return
    const vector = numbers()
    if (vector.length !== width || !vector.every(Number.isFinite)) {
      throw new Error(`the vector of ${JSON.stringify(word)} is not ${width} numbers`)
    }
    vectors.set(word, vector)
  }

  const textEntry: EntryReader = (bytes, from) => {
    const end = bytes.indexOf(NEWLINE, from)
    if (end < 0) return null
    const space = bytes.indexOf(SPACE, from)
    if (space > from && space < end) {
      keep(bytes.toString("utf8", from, space), () =>
        bytes.toString("utf8", space, end).trim().split(/\s+/).map(Number),
      )
    }
    return end + 1
  }
  const binaryEntry: EntryReader = (bytes, from) => {
    const start = bytes.indexOf(SPACE, from) + 1
    if (start === 0 || start + 4 * width > bytes.length) return null
    keep(bytes.toString("utf8", from, start), () =>
      Array.from({ length: width }, (_, at) => bytes.readFloatLE(start + 4 * at)),
    )
    return start + 4 * width
  }
  let entry: EntryReader = (bytes) => {
    if (bytes.length >= 4 && bytes.readInt32LE() === FASTTEXT_MODEL_MARK) {
      throw new Error("it is a whole fastText model; use the .vec file that comes with it")
    }
    const end = bytes.indexOf(NEWLINE)
    if (end < 0) return null
    const cells = bytes.toString("utf8", 0, end).trim().split(/ +/)
    const isHeader = /^\d+ \d+$/.test(cells.join(" "))
    width = isHeader ? Number(cells[1]) : cells.length - 1
    entry = /\.bin(\.gz)?$/i.test(file) ? binaryEntry : textEntry
    return isHeader ? end + 1 : 0
  }

  let rest = Buffer.alloc(0)
  function take(chunk: Uint8Array): void {
    const bytes = Buffer.concat([rest, chunk])
    let from = 0
    for (let end = entry(bytes, from); end !== null; end = entry(bytes, from)) from = end
    rest = bytes.subarray(from)
    if (rest.length > LONGEST_ENTRY) throw new Error("it is not a file of word vectors")
  }
  try {
    for await (const chunk of fileBytes(file)) take(chunk)
    take(Buffer.of(NEWLINE))
    if (rest.toString().trim()) throw new Error("it ends in the middle of a vector")
    if (vectors.size === 0) throw new Error("it has a vector for none of the rows' words")
  } catch (cause) {
    throw fileFault(file, cause)
  }
  return vectors
}
