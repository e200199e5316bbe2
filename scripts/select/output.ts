import type { Claim } from "../../src/core/claims/claim"
import { rowPrinters } from "../terminal/print"
import { printerOf, terminalLine, type OutputFormat } from "../score/output"
import type { FoundPost } from "./find-posts"

interface Selection {
  claim: Claim
  posts: (FoundPost & { rank: number; bm25: number })[]
}

const COLUMNS = [
  ...["claimId", "id", "text", "claimText", "lang", "publisher", "handle", "authorId", "time"],
  ...["repostOf", "repostOfHandle", "repostOfAuthorId", "copies", "rank", "bm25", "selection"],
]

/** Every row carries the parameters, so that any part of the file says how it was made. */
function rowsOf({ claim, posts }: Selection, selection: object): object[] {
  return posts.map((post) => ({
    claimId: claim.id,
    id: post.id,
    text: post.text,
    claimText: claim.text,
    lang: post.lang,
    publisher: claim.publisher,
    handle: post.handle ?? undefined,
    authorId: post.authorId ?? undefined,
    time: post.time === null ? undefined : new Date(post.time).toJSON(),
    repostOf: post.originalId ?? undefined,
    repostOfHandle: post.originalHandle ?? undefined,
    repostOfAuthorId: post.originalAuthorId ?? undefined,
    copies: post.copies,
    rank: post.rank,
    bm25: Number(post.bm25.toFixed(3)),
    selection,
  }))
}

const drawn = ({ claim, posts }: Selection): string =>
  [[claim.id, claim.text], ...posts.map(({ id, text }) => ["", id.padEnd(19), text]), []].map(terminalLine).join("")

export const selectionPrinter = (
  format: OutputFormat | undefined,
  parameters: object,
): ((selection: Selection) => Promise<void>) =>
  printerOf(
    rowPrinters(COLUMNS, (selection) => rowsOf(selection, parameters), drawn),
    format,
  )
