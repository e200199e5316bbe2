import { searchText, searchWords } from "../text/search-words"

// Written for folded words, in which ı is i, ü is u, ğ is g, ş is s and ة is ه.
const TURKISH_ENDINGS =
  "(?:l[iu]|s[iu]z)?(?:l[ae]r)?(?:s?[iu]|[iu]?[mn](?:[iu]z)?)?(?:[yn]?[aeiu]|n?[dt][ae](?:n|ki)?|n?[iu]n(?:ki)?|y?l[ae])?(?:[dt][iu]r|y?[dt][iu]|y?m[iu]s)?"
const ENGLISH_ENDINGS = "e?s|e?d|ing"
const ARABIC_PREFIXES = "[وف]?(?:[بكل]?(?:ال)?|لل)"
const ARABIC_ENDINGS = "(?:ي?(?:ات|ون|ين|ان|ه)|ي)?(?:ه|ها|هم|هن|هما|كم|نا)?"
/** Before a vowel, Turkish softens a last consonant: sandık, sandığı. */
const SOFTENED: Partial<Record<string, string>> = { k: "g", p: "b", t: "d" }
/** Before a vowel, some Turkish words lose their last one: şehir, şehri. */
const LOST_VOWEL = /(?<=^[^aeiou]?[aeiou][^aeiou])[iu](?=[lnrz]$)/

function arabicForms(word: string): string {
  const stem = word
    .replace(/^ال(?=...)/, "")
    .replace(/(?<=..)ه$|(?<=....)ات$/, (end) => (end === "ه" ? "(?:ه|ت|ات)" : ""))
  return `${ARABIC_PREFIXES}${stem}${ARABIC_ENDINGS}`
}

function latinForms(word: string): string {
  // A short word may double its last consonant instead: zam, zammı.
  const softened = word.length > 3 ? word.replace(/[kpt]$/, (last) => SOFTENED[last] ?? last) : `${word}${word.at(-1)}?`
  const beforeVowel = `(?:${softened}|${word.replace(LOST_VOWEL, "")})(?=[aeiu])`
  const english = `${word}(?:${ENGLISH_ENDINGS})|${word.replace(/y$/, "ies").replace(/(?<=..)e$/, "ing")}`
  // After a consonant, Turkish puts a vowel before m or n, and no y or s before a vowel.
  const fitting = /[aeiou]$/.test(word) ? "(?![aeiu])" : "(?![yn]|m(?![iu]s)|s(?![iu]z))"
  // An abbreviation takes the endings of its spoken form.
  return `(?:(?:${word}|${beforeVowel})${/[aeiou]/.test(word) ? fitting : ""}${TURKISH_ENDINGS}|${english})`
}

function formsOf(word: string): string {
  if (/^\d+$/.test(word)) return word
  return /\p{Script=Arabic}/u.test(word) ? arabicForms(word) : latinForms(word)
}

const lowerCase = (text: string): string => text.normalize().toLocaleLowerCase("tr").replaceAll("ı", "i")

function finder(term: string): (folded: string, spelled: string) => boolean {
  const pattern = new RegExp(`(?:^| )${searchWords(term).map(formsOf).join(" ")}(?= |$)`)
  // Without its dots and cedillas, a short word is another: "öyle" is no form of "oy".
  const letters = /^\p{Script=Latin}{1,3}$/u.test(term) ? lowerCase(term) : ""
  return (folded, spelled) => pattern.test(folded) && (!letters || lowerCase(spelled).includes(letters))
}

/** Tells whether a text holds any of the terms as whole words, whatever their case, endings and Arabic prefixes. */
export function watcher(terms: readonly string[]): (text: string) => boolean {
  const finders = terms
    .map((term) => term.replaceAll("@", ""))
    .filter(searchText)
    .map(finder)
  if (finders.length === 0) return () => false
  return (text) => {
    const plain = text.replaceAll("@", " ")
    // A hashtag may run words together.
    const parted = plain.match(/#\S+/g)?.map((tag) => tag.replace(/(\p{Ll}|\p{Lu}(?=\p{Lu}\p{Ll}))(?=\p{Lu})/gu, "$1 "))
    const folded = searchText([plain, ...(parted ?? [])].join(" "))
    return finders.some((finds) => finds(folded, text))
  }
}
