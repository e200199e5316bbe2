import { messageOf } from "../errors"
import { excessIn } from "../tables/json-text"

export const FEED_START = /^\s*\{[^[]*"dataFeedElement"\s*:\s*\[/
const LONGEST_ITEM = 50_000_000
const [QUOTE, BACKSLASH, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = Array.from('"\\{}[]', (sign) =>
  sign.charCodeAt(0),
)
/** Inside the feed's object and its list. */
const LIST_DEPTH = 2

/** Each item of a schema.org DataFeed as it arrives. Data Commons' is one JSON value of some 200 MB. */
export async function* feedItems(source: AsyncIterable<Uint8Array>): AsyncGenerator<{ value: unknown; where: string }> {
  const decoder = new TextDecoder()
  let [depth, count, inString, escaped] = [0, 0, false, false]
  let held = ""
  for await (const bytes of source) {
    const chunk = decoder.decode(bytes, { stream: true })
    let start = 0
    for (let at = 0; at < chunk.length; at++) {
      const sign = chunk.charCodeAt(at)
      if (escaped) escaped = false
      else if (sign === QUOTE) inString = !inString
      else if (inString) escaped = sign === BACKSLASH
      else if (sign === OPEN_OBJECT || sign === OPEN_LIST) {
        if (depth++ === LIST_DEPTH) start = at
      } else if ((sign === CLOSE_OBJECT || sign === CLOSE_LIST) && --depth === LIST_DEPTH) {
        yield parseItem(held + chunk.slice(start, at + 1), `item ${++count}`)
        held = ""
      }
    }
    if (depth > LIST_DEPTH) held += chunk.slice(start)
    if (held.length > LONGEST_ITEM) throw new Error(`item ${count + 1} is too large to be a fact-check`)
  }
  if (depth !== 0) throw new Error(`the feed is cut off after item ${count}`)
}

function parseItem(text: string, where: string): { value: unknown; where: string } {
  const excess = excessIn(text)
  if (excess) throw new Error(`${where} ${excess}`)
  try {
    return { value: JSON.parse(text), where }
  } catch (cause) {
    throw new Error(`${where} is not valid JSON: ${messageOf(cause)}`, { cause })
  }
}
