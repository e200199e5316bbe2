import type { ItemKind } from "../../src/core/campaign/owner-api"
import { checked, taskSchema } from "../../src/core/campaign/protocol"
import { madeId } from "../../src/core/claims/tidy-claim"
import { postIdIn } from "../../src/core/judgments/judgment"
import { POST_COLUMNS, type TableRow } from "../../src/core/tables/columns"
import { plainId, ROUNDED_ID, roundedIdError } from "../../src/core/tables/ids"
import type { Lines } from "../../src/core/tables/lines"
import { guessFormat, readTable } from "../../src/core/tables/read-table"
import { unguarded } from "../../src/core/tables/spreadsheet"
import { yesOrNo } from "../../src/core/tables/yes-or-no"
import type { InputOptions } from "../tables/read-rows"
import { digestOf } from "./campaign"
import type { NewItem } from "./items"

const ITEM_COLUMNS = {
  ...POST_COLUMNS,
  url: ["url", "tweet_url", "post_url", "link"],
  handle: ["handle", "username", "screen_name", "author"],
  repostOf: ["repost_of"],
  repostOfHandle: ["repost_of_handle"],
  claimId: ["claim_id", "topic_id"],
  claim: ["claim_text", "claim", "iddia", "ادعاء", "الادعاء"],
  publisher: ["publisher"],
  group: ["group", "grup"],
  checkWorthy: ["check_worthy", "check_worthiness", "claim_worthiness", "label", "gold", "etiket"],
  relevant: ["relevant", "relevance", "relevance_judgment"],
  explanation: ["explanation", "feedback"],
}

type ItemRow = TableRow<keyof typeof ITEM_COLUMNS>

const MOST_ITEMS = 2_000_000

const tidy = (cell = ""): string => unguarded(cell.trim())
const tidyId = (cell?: string): string => plainId(tidy(cell))

function postId(row: ItemRow, text: string): string {
  const [id, fromAddress] = [tidyId(row.repostOf) || tidyId(row.id), postIdIn(row.url ?? "")]
  if (id && !ROUNDED_ID.test(id)) return id
  if (id && !fromAddress) throw roundedIdError(id)
  return fromAddress ?? `text-${digestOf(text).slice(0, 16)}`
}

function claimOf(row: ItemRow): NewItem["claim"] {
  const [text, publisher] = [tidy(row.claim), tidy(row.publisher)]
  // In CheckThat! files, "claim" is a 0 or 1 that says whether the post makes one.
  if (!/\p{L}/u.test(text)) return null
  return { id: tidyId(row.claimId) || madeId({ text }), text, ...(publisher && { publisher }) }
}

function itemOf(row: ItemRow, kind: ItemKind): NewItem {
  const text = tidy(row.text)
  if (!text) throw new Error("it has no text")
  // A repost stands for its original, whose author the words belong to.
  const author = tidy(tidy(row.repostOf) ? row.repostOfHandle : row.handle)
  const [lang, handle] = [tidy(row.lang) || null, author.replace(/^@/, "") || null]
  const post = { id: postId(row, text), text, lang, handle, translated: false, truncated: false, visibility: "public" }
  const subject = checked(taskSchema, { post, claim: claimOf(row) })
  const item = { ...subject, line: row.line, group: tidyId(row.group) }
  if (kind === "item") return item

  const checkWorthy = yesOrNo(row.checkWorthy)
  if (checkWorthy === undefined)
    throw new Error(`a ${kind} item needs its right answer, 1 or 0, in a "check_worthy" column`)
  return {
    ...item,
    checkWorthy,
    relevant: subject.claim ? yesOrNo(row.relevant) : undefined,
    explanation: tidy(row.explanation),
  }
}

/** Items from the output of `kalbur select`, or from any table of posts. */
export async function readItems(
  fileName: string,
  lines: Lines,
  kind: ItemKind,
  options: InputOptions = {},
): Promise<NewItem[]> {
  const names = { ...ITEM_COLUMNS, ...(options.textColumn && { text: [options.textColumn] }) }
  const guess = await guessFormat(fileName, lines, names)
  const rows: ItemRow[] = []
  for await (const row of guess ? readTable(lines, options.inputFormat ?? guess, names) : [])
    if (rows.push(row) > MOST_ITEMS) throw new Error(`there are more than ${MOST_ITEMS.toLocaleString("en")} items`)
  if (rows.length === 0) throw new Error("there are no rows")
  return rows.map((row) => {
    try {
      return itemOf(row, kind)
    } catch (cause) {
      throw new Error(`line ${row.line}: ${(cause as Error).message}`, { cause })
    }
  })
}
