import type { ItemKind } from "../../src/core/campaign/owner-api"
import { checked, taskSchema } from "../../src/core/campaign/protocol"
import { madeId } from "../../src/core/claims/tidy-claim"
import { CORPUS_COLUMNS } from "../../src/core/posts/post-columns"
import { otherId, ownId, RoundedIds } from "../../src/core/posts/row-ids"
import { LABEL_COLUMNS, POST_COLUMNS, type TableRow } from "../../src/core/tables/columns"
import { plainId, roundedIdError } from "../../src/core/tables/ids"
import { filled } from "../../src/core/tables/missing"
import { answerIn, yesOrNo } from "../../src/core/tables/yes-or-no"
import { digestOf } from "./campaign"
import type { NewItem } from "./items"

export const ITEM_COLUMNS = {
  ...POST_COLUMNS,
  id: CORPUS_COLUMNS.id,
  url: CORPUS_COLUMNS.url,
  handle: CORPUS_COLUMNS.handle,
  authorId: CORPUS_COLUMNS.authorId,
  isProtected: ["protected"],
  repostOf: ["repost_of"],
  repostOfHandle: ["repost_of_handle"],
  repostOfAuthorId: ["repost_of_author_id"],
  claimId: ["claim_id", "topic_id"],
  claim: ["claim_text", "claim", "iddia", "ادعاء", "الادعاء"],
  publisher: ["publisher"],
  group: ["group", "grup"],
  checkWorthy: [...LABEL_COLUMNS, "gold"],
  relevant: ["relevant", "relevance", "relevance_judgment"],
  explanation: ["explanation", "feedback"],
}

type ItemRow = TableRow<keyof typeof ITEM_COLUMNS>

const MOST_ITEMS = 2_000_000

const tidy = (cell = ""): string => cell.trim()
const tidyId = (cell?: string): string => plainId(filled(cell) ?? "")

/** A repost stands for its original, whose author the words belong to. */
function sourceOf(row: ItemRow, rounded: RoundedIds): { id?: string; author?: string } {
  const original = otherId(row.repostOf)
  if (original) return { id: original, author: filled(row.repostOfHandle) ?? otherId(row.repostOfAuthorId) }
  const id = ownId(row)
  if (id && rounded.has(id)) throw roundedIdError(id)
  // Crawled posts name their author only by id, and an erasure needs some name to find them by.
  return { id, author: filled(row.handle) ?? otherId(row.authorId) }
}

function claimOf(row: ItemRow): NewItem["claim"] {
  const [text, publisher] = [tidy(row.claim), tidy(row.publisher)]
  // In CheckThat! files, "claim" is a 0 or 1 that says whether the post makes one.
  if (!/\p{L}/u.test(text)) return null
  return { id: tidyId(row.claimId) || madeId({ text }), text, ...(publisher && { publisher }) }
}

function itemOf(row: ItemRow, kind: ItemKind, rounded: RoundedIds): NewItem {
  const text = tidy(row.text)
  if (!text) throw new Error("it has no text")
  if (answerIn(row.isProtected ?? "")) throw new Error("it is from a protected account, whose posts are not public")
  const { id = `text-${digestOf(text).slice(0, 16)}`, author } = sourceOf(row, rounded)
  const [lang, handle] = [filled(row.lang) ?? null, author?.replace(/^@/, "") || null]
  const post = { id, text, lang, handle, translated: false, truncated: false, visibility: "public" }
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
export async function readItems(table: AsyncIterable<ItemRow>, kind: ItemKind): Promise<NewItem[]> {
  const rows: ItemRow[] = []
  const rounded = new RoundedIds()
  for await (const row of table) {
    rounded.count(row)
    if (rows.push(row) > MOST_ITEMS) throw new Error(`there are more than ${MOST_ITEMS.toLocaleString("en")} items`)
  }
  if (rows.length === 0) throw new Error("there are no rows")
  return rows.map((row) => {
    try {
      return itemOf(row, kind, rounded)
    } catch (cause) {
      throw new Error(`line ${row.line}: ${(cause as Error).message}`, { cause })
    }
  })
}
