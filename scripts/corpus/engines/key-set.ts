const FULLEST = 0.75

/** A set of text keys in about 16 bytes each. JavaScript's own takes three times that, and stops at 16 million. */
export class KeySet {
  private slots = new Float64Array(1 << 16)
  private size = 0

  /** False if the key was there already. */
  add(key: number): boolean {
    const mask = this.slots.length - 1
    let at = key & mask
    for (; this.slots[at] !== 0; at = (at + 1) & mask) if (this.slots[at] === key) return false
    this.slots[at] = key
    if (++this.size > FULLEST * this.slots.length) this.grow()
    return true
  }

  private grow(): void {
    const old = this.slots
    this.slots = new Float64Array(old.length * 2)
    this.size = 0
    for (const key of old) if (key !== 0) this.add(key)
  }
}
