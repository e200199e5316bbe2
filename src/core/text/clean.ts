const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' }
const ENTITY = /&(?:amp|lt|gt|quot);/g
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}\uFFFD]/gu
const REPOST_PREFIX = /^\s*RT @\w+:?/
const FULL_LINK = /(?:https?:\/\/|\bwww\.|pic\.(?:twitter|x)\.com\/)\S*/gi
// X's newer client shows links with no scheme, as in "example.org/news/2…".
const BARE_LINK = /(?<![\p{L}\p{N}.-])(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,12}\/\S*/gu
const MENTION = /(?<![\p{L}\p{N}])@\w+/gu
const HASHTAG = /#([\p{L}\p{M}\p{N}_]+)/gu
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u20E3]/gu
const ARABIC_VOWELS_AND_TATWEEL = /[\u064B-\u0652\u0670\u0640]/g
const EASTERN_DIGIT = /[\u0660-\u0669\u06F0-\u06F9]/g

/** Turns Arabic-Indic and Persian digits into 0-9. Both blocks start at a multiple of 16. */
export function toWesternDigits(text: string): string {
  return text.replace(EASTERN_DIGIT, (digit) => String(digit.charCodeAt(0) % 16))
}

const ARABIC_VARIANTS: Partial<Record<string, string>> = { ى: "ي", ی: "ي", ة: "ه", ک: "ك" }

/** One spelling for the letters that Arabic writers use for each other. */
export function normalisedArabic(text: string): string {
  return text.replace(/[أإآٱىیةک]/g, (letter) => ARABIC_VARIANTS[letter] ?? "ا")
}

function hashtagWords(_: string, tag: string): string {
  return ` ${tag.replaceAll("_", " ").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")}`
}

/**
 * The words of a post as the model sees them, in training and in use. Links, mentions and emoji
 * go, so that who is addressed and how a post is decorated cannot move its score.
 */
export function cleanText(text: string): string {
  return toWesternDigits(text.replace(INVISIBLE, "").replace(EMOJI, " ").normalize("NFKC"))
    .replace(ENTITY, (entity) => ENTITIES[entity] ?? entity)
    .replace(ARABIC_VOWELS_AND_TATWEEL, "")
    .replace(REPOST_PREFIX, "")
    .replace(FULL_LINK, " ")
    .replace(BARE_LINK, " ")
    .replace(MENTION, " ")
    .replace(HASHTAG, hashtagWords)
    .replace(/[‘’`]/g, "'")
    .replace(/[“”«»]/g, '"')
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
}
