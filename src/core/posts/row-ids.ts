import { plainId, ROUNDED_ID } from "../tables/ids"
import type { Cells } from "./post-columns"

/** A spreadsheet keeps 15 digits and fills up with zeros. A few true ids look so too. */
export const ZERO_FILLED_ID = /^\d{15}0{2,}$/
const POST_ADDRESS = /^https?:\/\/(?:[a-z]+\.)?(?:twitter|x)\.com\/(?:[^/]+\/)+status(?:es)?\/(\d+)/i
const BLUESKY_ADDRESS =
  /^(?:at:\/\/|https:\/\/bsky\.app\/profile\/)(did:[^/]+)\/(?:app\.bsky\.feed\.)?post\/([\w.:~-]+)/
const MISSING = /^(?:NA|NaN|N\/A|null|None)?$/

export function filled(cell: string | undefined): string | undefined {
  const text = cell?.trim()
  return text === undefined || (text.length < 5 && MISSING.test(text)) ? undefined : text
}

const idIn = (cell: string | undefined): string | undefined => filled(cell && plainId(cell))

/** The id in a post's link. */
export function idInAddress(address: string): string | undefined {
  const [, did, key] = BLUESKY_ADDRESS.exec(address.trim()) ?? []
  return did ? `at://${did}/app.bsky.feed.post/${key}` : POST_ADDRESS.exec(address.trim())?.[1]
}

/** An author's or an original's id. A rounded one is shared by strangers, whom an erasure would take along. */
export function otherId(cell: string | undefined): string | undefined {
  const id = idIn(cell)
  return id && (ROUNDED_ID.test(id) || ZERO_FILLED_ID.test(id)) ? undefined : id
}

/** The row's id, or the one in its link where that is missing or rounded. */
export function ownId({ id: cell, url }: Cells): string | undefined {
  const id = idIn(cell)
  const linked = url && idInAddress(url)
  if (!id || !linked) return id ?? (linked || undefined)
  return ROUNDED_ID.test(id) || (ZERO_FILLED_ID.test(id) && Math.abs(+id / +linked - 1) < 1e-13) ? linked : id
}
