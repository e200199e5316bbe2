import type { ColumnNames } from "../tables/columns"
import { RowFault } from "../tables/faults"
import { fieldPicker, isObject } from "../tables/json-rows"
import { postOfV1 } from "./api-v1"
import { postOfV2, postsOfV2Response } from "./api-v2"
import { deletedId } from "./deletions"
import { postEntry, type Entry } from "./entry"
import { fieldsOf, listOf, type Fields } from "./fields"
import { postOfGraphQl, postsOfGraphQlResponse } from "./graphql"
import { jetstreamChange, type JetstreamChange } from "./jetstream"
import type { Post } from "./post"
import type { Cells } from "./post-columns"
import type { RowReader } from "./row-posts"
import { timeInId } from "./times"

/** All that X's streams, empty pages and compliance reports hold. */
const NOTICE_FIELDS = new Set([
  ...["limit", "warning", "disconnect", "scrub_geo", "status_withheld", "user_withheld", "errors", "meta", "__twarc"],
  ...["includes", "search_metadata", "id", "action", "reason", "created_at", "redacted_at"],
])
/** Where other tools put their list of posts. */
const LIST_FIELDS = ["data", "statuses", "tweets", "posts", "results", "items", "records", "rows"]
const DEEPEST_LIST = 3
const V2_FIELDS = ["referenced_tweets", "referenced_posts", "note_tweet", "note_post", "public_metrics", "author_id"]

const isV1 = (value: Fields): boolean =>
  typeof (value.full_text ?? value.text) === "string" &&
  Boolean(value.id_str ?? value.extended_tweet ?? value.retweeted_status ?? fieldsOf(value.user).screen_name)

const isV2 = (value: Fields): boolean =>
  typeof value.text === "string" &&
  !(value.tweet_id ?? value.post_id ?? value.full_text) &&
  Boolean(value.edit_history_tweet_ids ?? value.edit_history_post_ids ?? V2_FIELDS.find((field) => value[field]))

/** Undefined for anything that is not in one of X's own shapes. */
export function servicePosts(value: Fields): Post[] | undefined {
  const { data } = value
  if (value.id !== undefined || value.id_str !== undefined) {
    if (isV1(value)) return [postOfV1(value)]
    if (isV2(value)) return [postOfV2(value)]
  }
  if (value.legacy || (value.rest_id && value.core)) return [postOfGraphQl(value)]
  if (isObject(value.tweet) && !value.tweet.tweet) return servicePosts(value.tweet)
  if (typeof data !== "object" || data === null) return undefined
  // Zeeschuimer wraps each post, and collects from other sites too.
  if (value.source_platform)
    return isObject(data) && !data.data ? (servicePosts(data) ?? [postOfGraphQl(data)]) : undefined
  if (value.includes ?? value.__twarc ?? value.matching_rules ?? fieldsOf(value.meta).newest_id)
    return postsOfV2Response(value)
  return Array.isArray(data) ? undefined : postsOfGraphQlResponse(data)
}

const isNotice = (value: Fields): boolean =>
  Object.keys(value).every((key) => NOTICE_FIELDS.has(key) || (Array.isArray(value[key]) && value[key].length === 0)) &&
  (value.id === undefined ? Object.keys(value).length > 0 : value.action !== undefined)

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

function changeEntry(change: JetstreamChange, line: number): Entry {
  if (!("post" in change)) return { line, change }
  const entry = postEntry(change.post, line)
  if (change.kind === "create") return entry
  // An edit that leaves no text takes the earlier text back.
  if (!change.post.text.trim()) return { line, change: { kind: "delete", id: change.post.id } }
  return entry instanceof RowFault ? entry : { line, change }
}

/** Tells each JSON value's format by itself, so that one file can mix them. With `rowsOnly`, each is a table's row. */
export function jsonReader(
  names: ColumnNames,
  rows: RowReader,
  rowsOnly: boolean,
): (value: unknown, line: number, depth?: number) => Entry[] {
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

  return function read(value, line, depth = 0): Entry[] {
    if (value instanceof RowFault) return [value]
    if (!isObject(value)) return [new RowFault(line, "is not a JSON object")]
    const deleted = deletedId(value)
    if (deleted) return [{ line, change: { kind: "delete", id: deleted } }]
    if (value.did && value.time_us) {
      const change = jetstreamChange(value)
      return [change ? changeEntry(change, line) : { line }]
    }
    if (value.source_platform && !/twitter|^x\b/i.test(cellOf(value.source_platform) ?? "") && value.data)
      return [new RowFault(line, `was collected from ${cellOf(value.source_platform)?.slice(0, 40)}, not from X`)]
    const posts = rowsOnly ? undefined : servicePosts(value)
    if (posts?.length) return posts.map((post) => completed(post, value, line))
    const picked = pick(value)
    if (typeof picked.text === "object") return [new RowFault(line, "has a list or an object where its text should be")]
    if (picked.text !== undefined) return [rows.read(cellsOf(picked), line)]
    if (isNotice(value)) return [{ line }]
    const inner = depth < DEEPEST_LIST ? LIST_FIELDS.flatMap((field) => listOf(value[field])) : []
    if (inner.length > 0) return inner.flatMap((item) => read(item, line, depth + 1))
    const fields = Object.keys(value)
      .filter((key) => value[key] !== null)
      .slice(0, 12)
      .map((key) => JSON.stringify(key.slice(0, 30)))
    return [new RowFault(line, `has no text among its fields ${fields.join(", ")}`)]
  }
}
