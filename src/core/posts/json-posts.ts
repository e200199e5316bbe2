import type { ColumnNames } from "../tables/columns"
import { RowFault } from "../tables/faults"
import { fieldPicker, isObject } from "../tables/json-rows"
import { postOfV1 } from "./api-v1"
import { postOfV2, postsOfV2Response } from "./api-v2"
import { postEntry, type Entry } from "./entry"
import { fieldsOf, idOf, listOf, type Fields } from "./fields"
import { postOfGraphQl, postsOfGraphQlResponse } from "./graphql"
import { jetstreamChange } from "./jetstream"
import type { Post } from "./post"
import type { Cells } from "./post-columns"
import type { RowReader } from "./row-posts"
import { timeInId } from "./times"

/** What X's streams and result pages hold besides posts. */
const NOTICES = ["limit", "warning", "disconnect", "scrub_geo", "status_withheld", "user_withheld", "errors", "meta"]
const V2_FIELDS = ["referenced_tweets", "referenced_posts", "note_tweet", "note_post", "public_metrics", "author_id"]

const isV1 = (value: Fields): boolean =>
  typeof (value.full_text ?? value.text) === "string" &&
  Boolean(value.id_str ?? value.extended_tweet ?? value.retweeted_status ?? fieldsOf(value.user).screen_name)

const isV2 = (value: Fields): boolean =>
  typeof value.text === "string" &&
  !(value.tweet_id ?? value.post_id ?? value.full_text) &&
  Boolean(value.edit_history_tweet_ids ?? value.edit_history_post_ids ?? V2_FIELDS.find((field) => value[field]))

/** The stream of v1.1, and the compliance stream and batch reports of v2. */
function deletedId(value: Fields): string | undefined {
  const notice = value.delete ?? fieldsOf(value.data).delete
  if (!notice) return value.action === "delete" ? idOf(value.id) : undefined
  const { id_str, id } = fieldsOf(fieldsOf(notice).status ?? fieldsOf(notice).tweet)
  return idOf(id_str) ?? idOf(id)
}

/** Undefined for anything that is not in one of X's own shapes. */
function servicePosts(value: Fields): Post[] | undefined {
  const { data } = value
  if (value.id !== undefined || value.id_str !== undefined) {
    if (isV1(value)) return [postOfV1(value)]
    if (isV2(value)) return [postOfV2(value)]
  }
  if (value.legacy || (value.rest_id && value.core)) return [postOfGraphQl(value)]
  if (isObject(value.tweet)) return servicePosts(value.tweet)
  if (Array.isArray(value.statuses)) return listOf(value.statuses).map(postOfV1)
  if (typeof data !== "object" || data === null) return undefined
  // Zeeschuimer wraps each post, and collects from other sites too.
  if (value.source_platform) return servicePosts(data as Fields) ?? [postOfGraphQl(data as Fields)]
  return Array.isArray(data) || "text" in data ? postsOfV2Response(value) : postsOfGraphQlResponse(data)
}

function cellOf(value: unknown): string | undefined {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) return value.toExponential()
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined
}

function cellsOf(picked: Fields): Cells {
  if (isObject(picked.handle)) {
    const { username, userName, screen_name, handle, id_str, id, did } = picked.handle
    picked.handle = username ?? userName ?? screen_name ?? handle
    picked.authorId ??= id_str ?? id ?? did
  }
  for (const field in picked) picked[field] = cellOf(picked[field])
  return picked
}

/** Tells each JSON value's format by itself, so that one file can mix them. With `rowsOnly`, each is a table's row. */
export function jsonReader(
  names: ColumnNames,
  rows: RowReader,
  rowsOnly: boolean,
): (value: unknown, line: number) => Entry[] {
  const pick = fieldPicker(names)
  function completed(post: Post, value: Fields, line: number): Entry {
    // Other tools' exports borrow some of X's field names, and have their own for the rest.
    const row = post.handle && post.time ? undefined : rows.read(cellsOf(pick(value)), line)
    const other = row instanceof RowFault ? undefined : row?.post
    post.handle ??= other?.handle
    post.authorId ??= other?.authorId
    post.time ??= other?.time ?? timeInId(post.id)
    post.lang ??= other?.lang ?? rows.options.lang
    return postEntry(post, line)
  }

  return (value, line) => {
    if (value instanceof RowFault) return [value]
    if (!isObject(value)) return [new RowFault(line, "is not a JSON object")]
    const deleted = deletedId(value)
    if (deleted) return [{ line, change: { kind: "delete", id: deleted } }]
    if (value.did && value.time_us) {
      const change = jetstreamChange(value)
      return [change?.kind === "create" ? postEntry(change.post, line) : { line, change }]
    }
    if (value.source_platform && !/twitter|^x\b/i.test(cellOf(value.source_platform) ?? "") && value.data)
      return [new RowFault(line, `was collected from ${cellOf(value.source_platform)?.slice(0, 40)}, not from X`)]
    const posts = rowsOnly ? undefined : servicePosts(value)
    if (posts?.length) return posts.map((post) => completed(post, value, line))
    const picked = pick(value)
    if (typeof picked.text === "object") return [new RowFault(line, "has a list or an object where its text should be")]
    if (picked.text !== undefined) return [rows.read(cellsOf(picked), line)]
    if (posts || NOTICES.some((name) => name in value)) return [{ line }]
    const fields = Object.keys(value)
      .filter((key) => value[key] !== null)
      .slice(0, 12)
      .map((key) => JSON.stringify(key.slice(0, 30)))
    return [new RowFault(line, `has no text among its fields ${fields.join(", ")}`)]
  }
}
