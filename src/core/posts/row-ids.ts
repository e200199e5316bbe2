import { plainId, ROUNDED_ID } from "../tables/ids"
import { filled } from "../tables/missing"
import { postIdIn } from "./addresses"
import type { Cells } from "./post-columns"

/** A spreadsheet keeps 15 digits and fills up with zeros. A few true ids look so too. */
const ZERO_FILLED_ID = /^\d{15}0{2,}$/

const idIn = (cell: string | undefined): string | undefined => filled(cell && plainId(cell))

/** An author's or an original's id. A rounded one is shared by strangers, whom an erasure would take along. */
export function otherId(cell: string | undefined): string | undefined {
  const id = idIn(cell)
  return id && (ROUNDED_ID.test(id) || ZERO_FILLED_ID.test(id)) ? undefined : id
}

/** The row's id, or the one in its link where that is missing or rounded. */
export function ownId({ id: cell, url }: Cells): string | undefined {
  const id = idIn(cell)
  const linked = url && postIdIn(url)
  if (!id || !linked) return id ?? (linked || undefined)
  return ROUNDED_ID.test(id) || (ZERO_FILLED_ID.test(id) && Math.abs(+id / +linked - 1) < 1e-13) ? linked : id
}

/** Tells which of one table's ids a spreadsheet has rounded. */
export class RoundedIds {
  private zeroFilled = 0
  private other = 0

  /** One id that ends in zeros is chance. A table with no other kind has been through a spreadsheet. */
  count(cells: Cells): void {
    const id = this.other === 0 && ownId(cells)
    if (id && /^\d{17,}$/.test(id)) this[ZERO_FILLED_ID.test(id) ? "zeroFilled" : "other"]++
  }

  has(id: string): boolean {
    return ROUNDED_ID.test(id) || (this.other === 0 && this.zeroFilled > 1 && ZERO_FILLED_ID.test(id))
  }
}
