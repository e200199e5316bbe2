import { provenOrder, type DateOrder } from "../claims/dates"
import { RowFault } from "../tables/faults"
import { filled } from "../tables/missing"
import { languageCode } from "../text/language-code"
import { postEntry, type Entry } from "./entry"
import type { Post } from "./post"
import type { Cells } from "./post-columns"
import { repostedHandle, withOriginal } from "./repost"
import { otherId, ownId, RoundedIds } from "./row-ids"
import { hashOf } from "./text-key"
import { exactTime, inexactTime, spelledTime, timeInId } from "./times"

export interface RowOptions {
  /** For rows that name none. */
  lang?: string
  dateOrder?: DateOrder
  /** Leaves the file's ids aside, as if it had none. */
  newIds?: boolean
  notice?: (message: string) => void
}

const DAY_OR_MONTH_FIRST = /^\s*\d\d?\s*[-/]/

/** The same row gets the same id in every import, however its date is read. */
const madeId = ({ text, time, handle, authorId }: Cells): string =>
  `p${hashOf([text, time, authorId ?? handle].join("\n")).toString(36)}`

/** Makes posts of one file's rows. A table's text stays as it is written. */
export class RowReader {
  private dateOrder: DateOrder | undefined
  private warned = false
  readonly roundedIds = new RoundedIds()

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
    if (this.roundedIds.has(id))
      return new RowFault(line, `has the id ${id}, which a spreadsheet has rounded; export it again, or use --new-ids`)
    this.learnFrom(cells)
    const text = cells.text ?? ""
    const post: Post = {
      id,
      // twarc-csv writes each line break as two characters.
      text: cells.twarcVersion ? text.replaceAll("\\n", "\n") : text,
      lang: languageCode(filled(cells.lang)) ?? this.options.lang,
      time: this.timeOf(filled(cells.time), id, line),
      authorId: otherId(cells.authorId),
      handle: filled(cells.handle)?.replace(/^@/, ""),
    }
    post.id ||= madeId(cells)
    const original = { id: otherId(cells.originalId), handle: filled(cells.originalHandle) ?? repostedHandle(text) }
    if (!original.id && !original.handle) return postEntry(post, line)
    return postEntry(withOriginal(post, { ...original, text: filled(cells.originalText) ?? post.text }), line)
  }

  private timeOf(spelled: string | undefined, id: string, line: number): number | undefined {
    if (spelled === undefined) return timeInId(id)
    const time = exactTime(spelled) ?? inexactTime(spelled, id, this.dateOrder)
    if (time !== undefined || this.warned) return time
    this.warned = true
    const fault = spelledTime(spelled, "dmy")
      ? "could have the day or the month first; give --date-order"
      : "is not a date"
    this.options.notice?.(`line ${line} and any like it stay undated: "${spelled.slice(0, 40)}" ${fault}`)
  }
}
