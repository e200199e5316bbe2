import { provenOrder, type DateOrder } from "../claims/dates"
import { languageCode } from "../claims/tidy-claim"
import { RowFault } from "../tables/faults"
import { postEntry, type Entry } from "./entry"
import type { Post } from "./post"
import type { Cells } from "./post-columns"
import { repostedHandle, withOriginal } from "./repost"
import { hashOf } from "./text-key"
import { exactTime, spelledTime, timeInId } from "./times"

export interface RowOptions {
  /** For rows that name none. */
  lang?: string
  dateOrder?: DateOrder
  /** Leaves the file's ids aside, as if it had none. */
  newIds?: boolean
  notice?: (message: string) => void
}

/** How spreadsheets and R are kept from rounding an id, and how pandas writes a short one. */
const DRESSED_ID = /^(?:'|="|x(?=\d{15}))(\d+)"?$|^(\d{1,15})\.0$/
const ROUNDED_ID = /^\d(?:[.,]\d+)?e\+?\d\d$|^\d{16,}[.,]0+$/i
const POST_ADDRESS = /^https?:\/\/(?:[a-z]+\.)?(?:twitter|x)\.com\/(?:[^/]+\/)+status(?:es)?\/(\d+)/i
const BLUESKY_ADDRESS =
  /^(?:at:\/\/|https:\/\/bsky\.app\/profile\/)(did:[^/]+)\/(?:app\.bsky\.feed\.)?post\/([\w.:~-]+)/
const DAY_OR_MONTH_FIRST = /^\s*\d\d?\s*[-/]/
const MISSING = /^(?:NA|NaN|N\/A|null|None)?$/

function filled(cell: string | undefined): string | undefined {
  const text = cell?.trim()
  return text === undefined || (text.length < 5 && MISSING.test(text)) ? undefined : text
}

const idIn = (cell: string | undefined): string | undefined => filled(cell)?.replace(DRESSED_ID, "$1$2")

/** The id in a post's link. */
export function idInAddress(address: string): string | undefined {
  const [, did, key] = BLUESKY_ADDRESS.exec(address.trim()) ?? []
  return did ? `at://${did}/app.bsky.feed.post/${key}` : POST_ADDRESS.exec(address.trim())?.[1]
}

/** A spreadsheet keeps 15 digits and fills up with zeros, which only the post's address can give away. */
function ownId({ id: cell, url }: Cells): string | undefined {
  const id = idIn(cell)
  const linked = url && idInAddress(url)
  if (!id || !linked) return id ?? (linked || undefined)
  return ROUNDED_ID.test(id) || (id.endsWith("000") && Math.abs(+id / +linked - 1) < 1e-13) ? linked : id
}

/** The same row gets the same id in every import, however its date is read. */
const madeId = ({ text, time, handle, authorId }: Cells): string =>
  `p${hashOf([text, time, authorId ?? handle].join("\n")).toString(36)}`

/** Makes posts of one file's rows. A table's text stays as it is written. */
export class RowReader {
  private dateOrder: DateOrder | undefined
  private warned = false

  constructor(readonly options: RowOptions) {
    this.dateOrder = options.dateOrder
  }

  /** One date such as 25/02/2024 settles how to read the others. True for a date that is still in doubt. */
  learnFrom({ time }: Cells): boolean {
    if (this.dateOrder || !time || !DAY_OR_MONTH_FIRST.test(time)) return false
    this.dateOrder = provenOrder(time)
    return !this.dateOrder
  }

  get knowsDateOrder(): boolean {
    return this.dateOrder !== undefined
  }

  read(cells: Cells, line: number): Entry {
    const id = (this.options.newIds ? undefined : ownId(cells)) ?? ""
    if (ROUNDED_ID.test(id))
      return new RowFault(line, `has the id ${id}, which a spreadsheet has rounded; export it again, or use --new-ids`)
    this.learnFrom(cells)
    const text = cells.text ?? ""
    const post: Post = {
      id,
      // twarc-csv writes each line break as two characters.
      text: cells.twarcVersion ? text.replaceAll("\\n", "\n") : text,
      lang: languageCode(filled(cells.lang)) ?? this.options.lang,
      time: this.timeOf(filled(cells.time), id, line),
      authorId: idIn(cells.authorId),
      handle: filled(cells.handle)?.replace(/^@/, ""),
    }
    post.id ||= madeId(cells)
    const original = { id: idIn(cells.originalId), handle: filled(cells.originalHandle) ?? repostedHandle(text) }
    if (!original.id && !original.handle) return postEntry(post, line)
    return postEntry(withOriginal(post, { ...original, text: filled(cells.originalText) ?? post.text }), line)
  }

  private timeOf(spelled: string | undefined, id: string, line: number): number | undefined {
    if (spelled === undefined) return timeInId(id)
    const time = exactTime(spelled) ?? timeInId(id) ?? spelledTime(spelled, this.dateOrder)
    if (time !== undefined || this.warned) return time
    this.warned = true
    const fault = spelledTime(spelled, "dmy")
      ? "could have the day or the month first; give --date-order"
      : "is not a date"
    this.options.notice?.(`line ${line} and any like it stay undated: "${spelled.slice(0, 40)}" ${fault}`)
  }
}
