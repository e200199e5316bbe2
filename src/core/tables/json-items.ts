import { signsIn } from "./json-text"
import type { Line, Lines } from "./lines"

const LONGEST_ITEM = 200_000_000

/** JSON Lines has a whole value on each line. A broken line or two must not make it pass for one large value. */
export async function isJsonLines(lines: Lines): Promise<boolean> {
  const first = (await lines.peekFilled())?.text ?? ""
  const [, ...next] = lines.arrived(6).map(({ text }) => text)
  if (/^\s*(\[|\{\s*$)/.test(first)) return !/^\s*\[\s*(\{|$)/.test(first) && /^\{.*\}$/s.test(next[0] ?? "")
  if (next[0]?.trim() === "}") return false
  return !/^\s*["}]/.test(next[0] ?? "") || /^\s*\{.*\}\s*$/s.test(first)
}

/**
 * The items of a JSON array, or values that follow one another over any number of lines, each still unparsed
 * and numbered by the line that it starts on. What stands before the first bracket of all is left out.
 */
export async function* jsonItems(lines: Lines): AsyncGenerator<Line[]> {
  let [depth, inList, size] = [0, false, 0]
  let parts: Line[] = []
  let items: Line[] = []
  function keep(line: Line, start: number, end?: number): void {
    const text = line.text.slice(start, end)
    if (parts.length > 0 || text.trim()) parts.push({ ...line, text })
    if ((size += text.length) > LONGEST_ITEM)
      throw new Error(`the JSON value at line ${parts[0]?.number} is too large to hold; save it as JSON Lines`)
  }
  function finish(): void {
    const undecodable = parts.some((part) => part.undecodable)
    if (parts[0]) items.push({ text: parts.map(({ text }) => text).join("\n"), number: parts[0].number, undecodable })
    parts = []
    size = 0
  }

  let opened = false
  for await (const batch of lines.filledBatches()) {
    for (const line of batch) {
      let start = 0
      for (const [token, index] of signsIn(line.text)) {
        if (token === "[" || token === "{") {
          if (depth++ > 0) continue
          if (opened) keep(line, start, index)
          finish()
          opened = true
          inList = token === "["
          start = inList ? index + 1 : index
        } else if (token === "," ? depth === Number(inList) : depth > 0 && --depth === 0) {
          keep(line, start, inList || token === "," ? index : index + 1)
          finish()
          inList &&= depth > 0
          start = index + 1
          // One line can hold a whole array.
          if (items.length >= 1000) yield items.splice(0)
        }
      }
      keep(line, start)
    }
    yield items
    items = []
  }
  if (depth > 0) throw new Error("the file is not valid JSON: it is cut off before its last bracket")
  // An account archive's script may end with a semicolon.
  if (parts[0]?.text.trim() !== ";") finish()
  yield items
}
