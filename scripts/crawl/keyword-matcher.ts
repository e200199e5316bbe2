import { searchText } from "../../src/core/text/search-words"

const TAG = /(?<![\p{L}\p{N}])(#[\p{L}\p{M}\p{N}_]+|@[\w.-]*\w)/gu

/** A hashtag or mention as one word, which no plain word can equal. */
const foldedTag = (tag: string): string => `${tag[0]}${searchText(tag.slice(1)).replaceAll(" ", "_")}`

function pattern(keyword: string): string {
  const stem = keyword.replace(/\*$/, "")
  const words = stem.match(TAG)?.[0] === stem ? foldedTag(stem) : searchText(stem)
  return words && (stem === keyword ? `${words} ` : words)
}

/** Whether a text has any of the keywords as whole words, folded as the index folds them. A final * allows suffixes. */
export function keywordMatcher(keywords: string[]): (text: string) => boolean {
  const patterns = keywords.map(pattern).filter(Boolean)
  // Folding leaves only letters and digits, so a keyword cannot act as a pattern. It also leaves nothing of an emoji.
  const words = patterns.length > 0 ? new RegExp(` (?:${patterns.join("|")})`) : undefined
  const symbols = keywords.filter((keyword) => !pattern(keyword))
  const wantsTags = patterns.some((words) => /^[#@]/.test(words))
  return (text) => {
    const tags = wantsTags ? (text.match(TAG) ?? []).map(foldedTag).join(" ") : ""
    return words?.test(` ${searchText(text)} ${tags} `) || symbols.some((symbol) => text.includes(symbol))
  }
}
