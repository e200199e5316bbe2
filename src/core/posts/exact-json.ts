import { RowFault } from "../tables/faults"
import { excessIn } from "../tables/json-text"
import { IS_NOT_UTF8, type Line } from "../tables/lines"

/** A field's value, if it is a whole number too long for JavaScript. The quote before it can only be one that ends a key. */
const LONG_NUMBER = /:(?=\s*\d{16})(?<=[^\\\s:,[{]"\s*:)\s*(\d+)(?=\s*[,}])/g
/** Python writes a missing value so. */
const NOT_A_NUMBER = /(?<=[^\\\s:,[{])": ?NaN(?=\s*[,}])/g

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return JSON.parse(text.replace(NOT_A_NUMBER, '":null').replace(/,\s*$/, ""))
  }
}

/** The value on a line, with long ids as strings, or a fault. Several times faster than parsing every number losslessly. */
export function exactJson({ text, number, undecodable }: Line): unknown {
  const fault = undecodable ? IS_NOT_UTF8 : excessIn(text)
  if (fault) return new RowFault(number, fault)
  try {
    return parsed(text.replace(LONG_NUMBER, ':"$1"'))
  } catch {
    return new RowFault(
      number,
      `is not valid JSON${/^\s*\{/.test(text) && !text.trimEnd().endsWith("}") ? ": it is cut off" : ""}`,
    )
  }
}
