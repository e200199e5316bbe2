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
const LOST_VOWEL = /(?<=^[^aeiou]?[aeiou][^aeiou])[iu](?=[lmnrz]$)/

function arabicForms(word: string): string {
  const stem = word.replace(/^ال(?=...)/, "").replace(/(?<=..)ه$/, "(?:ه|ت|ات)")
  return `${ARABIC_PREFIXES}${stem}${ARABIC_ENDINGS}`
}

function latinForms(word: string): string {
  const softened = word.length > 3 ? word.replace(/[kpt]$/, (last) => SOFTENED[last] ?? last) : word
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

/** Tells whether a text holds any of the terms as whole words, whatever their case, endings and Arabic prefixes. */
export function watcher(terms: readonly string[]): (text: string) => boolean {
  const phrases = terms.map((term) => searchWords(term.replaceAll("@", " ")).map(formsOf).join(" ")).filter(Boolean)
  if (phrases.length === 0) return () => false
  const pattern = new RegExp(`(?:^| )(?:${phrases.join("|")})(?= |$)`)
  return (text) => {
    const plain = text.replaceAll("@", " ")
    // A hashtag may run words together.
    const parted = plain.match(/#\S+/g)?.map((tag) => tag.replace(/(\p{Ll}|\p{Lu}(?=\p{Lu}\p{Ll}))(?=\p{Lu})/gu, "$1 "))
    return pattern.test(searchText([plain, ...(parted ?? [])].join(" ")))
  }
}
