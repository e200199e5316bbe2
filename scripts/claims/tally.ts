/** How many things were passed over, for each reason. */
export class Tally extends Map<string, number> {
  add(reason: string): void {
    this.set(reason, (this.get(reason) ?? 0) + 1)
  }

  /** Such as "; skipped 2 not found, 1 failed". Empty if there are none. */
  after(opening: string): string {
    const parts = [...this].map(([reason, count]) => `${count.toLocaleString("en")} ${reason}`)
    return parts.length > 0 ? `${opening} ${parts.join(", ")}` : ""
  }
}
