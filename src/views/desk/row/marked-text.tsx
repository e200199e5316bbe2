import type { ReactElement } from "react"

import { WORD } from "../../../core/desk/differences"
import { searchText } from "../../../core/text/search-words"

interface Props {
  text: string
  lang?: string
  /** Words to mark, by the class of their mark. */
  marks: Partial<Record<"raised" | "differs", string[]>>
  watches?: (text: string) => boolean
}

const WORDS_AND_GAPS = new RegExp(`(${WORD.source})`, "u")

/** A user's text, in its own direction, with whole words marked so that Arabic letters stay joined. */
export function MarkedText({ text, lang, marks, watches }: Props): ReactElement {
  const kinds = Object.entries(marks).map(([kind, words]) => ({
    kind,
    words: new Set(words.flatMap((word) => word.match(WORD) ?? []).map(searchText)),
  }))
  const parts = text.split(WORDS_AND_GAPS).map((part, at) => {
    if (at % 2 === 0 || (kinds.length === 0 && !watches)) return part
    const found = kinds.filter(({ words }) => words.has(searchText(part))).map(({ kind }) => kind)
    if (watches?.(part)) found.push("watched")
    return found.length === 0 ? (
      part
    ) : (
      <mark key={at} className={found.join(" ")}>
        {part}
      </mark>
    )
  })
  return (
    <span className="words" lang={lang} dir={lang === "ar" ? "rtl" : "auto"}>
      {parts}
    </span>
  )
}
