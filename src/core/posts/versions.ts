import { searchText } from "../text/search-words"

/** A cut text ends inside a word, so its last word is left out of the comparison. */
function isStartOf(cut: string, whole: string): boolean {
  const start = cut.slice(0, cut.lastIndexOf(" ") + 1)
  return start !== "" && whole.startsWith(start)
}

const CUT = /(?:…|\.\.\.)\s*(?:https?:\/\/\S+\s*)*$/

/** What a text is to the one held under the same id: archives, tables and old API calls cut long posts short. */
export function compareVersions(held: string, offered: string): "same" | "fuller" | "other" {
  if (held === offered) return "same"
  const [heldWords, offeredWords] = [searchText(held), searchText(offered)]
  if (heldWords === offeredWords) return "same"
  const [shorter, longer] = heldWords.length < offeredWords.length ? [held, offered] : [offered, held]
  // Since 2023 X cuts at 280 characters with no mark.
  const looksCut = CUT.test(shorter) || shorter.length > 200
  if (!looksCut || !isStartOf(searchText(shorter), searchText(longer))) return "other"
  return longer === offered ? "fuller" : "same"
}
