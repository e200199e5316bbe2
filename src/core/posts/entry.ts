import { RowFault } from "../tables/faults"
import type { JetstreamChange } from "./jetstream"
import type { Post } from "./post"

/** What a file says at one place: a post, a change to posts, something of no concern, or nothing readable. */
export type Entry = { line: number; post?: Post; change?: JetstreamChange } | RowFault

/** Four times X's longest post. */
const LONGEST_TEXT = 100_000
const LONGEST_ID = 2000

function faultOf({ id, text, isProtected }: Post): string | undefined {
  if (text.trim() === "") return "has no text"
  if (text.length > LONGEST_TEXT) return `has a text of over ${LONGEST_TEXT.toLocaleString("en")} characters`
  if (id === "") return "has no id"
  if (id.length > LONGEST_ID) return `has an id of over ${LONGEST_ID.toLocaleString("en")} characters`
  return isProtected ? "is from a protected account, whose posts are not public" : undefined
}

export function postEntry(post: Post, line: number): Entry {
  const fault = faultOf(post)
  return fault ? new RowFault(line, fault) : { line, post }
}
