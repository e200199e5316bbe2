import { dot } from "../model/vectors"
import { highest } from "./word-index"

/** How many vectors the signs pick for each one that is wanted. */
const SHORTLISTED_PER_WANTED = 20

/** A quarter of the size. Only its direction means anything. */
export function quantised(vector: Float32Array): Int8Array {
  const largest = vector.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0)
  return Int8Array.from(vector, (value) => Math.round((127 * value) / largest))
}

export function cosine(unit: Float32Array, vector: Int8Array): number {
  return dot(unit, vector) / (Math.sqrt(dot(vector, vector)) || 1)
}

function signsOf(vector: Int8Array): Int32Array {
  const signs = new Int32Array(Math.ceil(vector.length / 32))
  for (let at = 0; at < vector.length; at++)
    signs[at >> 5] = ((signs[at >> 5] ?? 0) << 1) | Number((vector[at] ?? 0) > 0)
  return signs
}

function bitCount(bits: number): number {
  const pairs = (bits - ((bits >> 1) & 0x55555555)) | 0
  const nibbles = ((pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)) | 0
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24
}

/** How many signs each row shares with the wanted ones. */
function agreements(signs: Int32Array, wanted: Int32Array, rows: number): Float32Array {
  const alike = new Float32Array(rows)
  const width = wanted.length
  for (let row = 0, at = 0; row < rows; row++) {
    let same = 0
    for (let word = 0; word < width; word++) same += bitCount(~((signs[at++] as number) ^ (wanted[word] as number)))
    alike[row] = same
  }
  return alike
}

/** Finds near vectors by comparing their signs, 32 at a time, and then only the best of those in full. */
export class VectorIndex {
  private readonly vectors = new Map<number, Int8Array>()
  private readonly places: number[] = []
  private signs = new Int32Array()

  get(at: number): Int8Array | undefined {
    return this.vectors.get(at)
  }

  get size(): number {
    return this.places.length
  }

  set(at: number, vector: Int8Array): void {
    const signs = signsOf(vector)
    const start = this.size * signs.length
    if (start + signs.length > this.signs.length) {
      const grown = new Int32Array(2 * (start + signs.length))
      grown.set(this.signs)
      this.signs = grown
    }
    this.signs.set(signs, start)
    this.places.push(at)
    this.vectors.set(at, vector)
  }

  nearest(unit: Float32Array, count: number): number[] {
    const alike = agreements(this.signs, signsOf(quantised(unit)), this.size)
    const shortlist = highest(alike, count * SHORTLISTED_PER_WANTED).map(({ at }) => this.places[at] ?? 0)
    const cosines = shortlist.map((at) => cosine(unit, this.vectors.get(at) ?? new Int8Array()))
    return highest(Float32Array.from(cosines), count).map(({ at }) => shortlist[at] ?? 0)
  }
}
