const DEEPEST = 100_000
const MOST_VALUES = 10_000_000

/** Just past the string that opens at `open`. A pattern would overflow its stack on a string of many escapes. */
function stringEnd(text: string, open: number): number {
  for (let at = text.indexOf('"', open + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0
    while (text[at - backslashes - 1] === "\\") backslashes++
    if (backslashes % 2 === 0) return at + 1
  }
  return text.length
}

function* outsideStrings(text: string, quoteOrToken: RegExp): Generator<[token: string, index: number]> {
  for (let found = quoteOrToken.exec(text); found; found = quoteOrToken.exec(text)) {
    if (found[0] === '"') quoteOrToken.lastIndex = stringEnd(text, found.index)
    else yield [found[0], found.index]
  }
}

/** The brackets and commas that give JSON its structure. A string that is left open ends with the text. */
export const signsIn = (text: string): Generator<[sign: string, index: number]> => outsideStrings(text, /["[\]{},]/g)

/** The same JSON with each number as a string, since post ids are too long for JavaScript. Python's NaN becomes null. */
export function withQuotedNumbers(text: string): string {
  let [quoted, from] = ["", 0]
  for (const [number, index] of outsideStrings(text, /"|NaN|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/g)) {
    quoted += text.slice(from, index) + (number === "NaN" ? "null" : `"${number}"`)
    from = index + number.length
  }
  return quoted + text.slice(from)
}

/** Why parsing this would take gigabytes, if it would. The reason completes "line 7 …". */
export function excessIn(json: string): string | undefined {
  if (json.length <= DEEPEST) return undefined
  let [depth, values] = [0, 0]
  for (const [sign] of signsIn(json)) {
    if (sign === "]" || sign === "}") depth--
    else if (sign !== "," && ++depth > DEEPEST) return "is nested too deeply"
    else if (++values > MOST_VALUES) return `holds over ${MOST_VALUES / 1e6} million values; save it as JSON Lines`
  }
  return undefined
}
