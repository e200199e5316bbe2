import { Field, Float64, makeData, makeVector, Schema, Table, Utf8 } from "apache-arrow"

import { MOST_BYTES_PER_CHARACTER, writeSearchText } from "../../../src/core/text/search-words"

export const SCHEMA = new Schema([new Field("key", new Float64(), true), new Field("words", new Utf8(), true)])

/** Keys and words in Arrow's layout, written in place: making a string of each text's words would double the cost. */
export class WordColumns {
  private keys: number[] = []
  private ends = [0]
  private bytes = new Uint8Array(0)

  get length(): number {
    return this.keys.length
  }

  push(key: number, text: string): void {
    const start = this.ends[this.length] ?? 0
    const needed = start + text.length * MOST_BYTES_PER_CHARACTER
    if (needed > this.bytes.length) {
      const larger = new Uint8Array(needed * 2)
      larger.set(this.bytes.subarray(0, start))
      this.bytes = larger
    }
    const end = writeSearchText(text, this.bytes, start)
    if (end === start) return
    this.keys.push(key)
    this.ends.push(end)
  }

  /** The table is good until the next `push`. */
  take(): Table {
    const [valueOffsets, data] = [Int32Array.from(this.ends), this.bytes]
    const words = makeVector(makeData({ type: new Utf8(), length: this.length, valueOffsets, data }))
    const table = new Table({ key: makeVector(Float64Array.from(this.keys)), words })
    this.keys = []
    this.ends = [0]
    return table
  }
}
