// Invented posts in the shapes that X and the tools round it write.
export const ID = "1890000000000000001"
export const ORIGINAL = "1889000000000000007"
export const WHOLE = "Su faturası & elektrik faturası bu yıl yüzde otuz arttı, belediye meclisi kararı dün gece aldı"
export const ESCAPED = WHOLE.replace("&", "&amp;")
export const CUT = "Su faturası &amp; elektrik faturası bu yıl yüz… https://t.co/abc"
export const TIME = Date.parse("2025-02-13T11:26:40Z")
const OLD_DATE = "Thu Feb 13 11:26:40 +0000 2025"

export const v1 = (fields = {}) => ({
  created_at: OLD_DATE,
  id: 1890000000000000000,
  id_str: ID,
  text: ESCAPED,
  lang: "tr",
  user: { id_str: "41", screen_name: "ayse_ornek", protected: false },
  ...fields,
})

export const v2 = (fields = {}) => ({
  id: ID,
  text: ESCAPED,
  lang: "tr",
  author_id: "41",
  created_at: new Date(TIME).toISOString(),
  ...fields,
})
export const V2_USERS = [
  { id: "41", username: "ayse_ornek" },
  { id: "52", username: "kaynak_ornek" },
]

export const graphQl = (legacy = {}, fields = {}) => ({
  rest_id: ID,
  core: { user_results: { result: { rest_id: "41", legacy: { screen_name: "ayse_ornek" } } } },
  legacy: { id_str: ID, full_text: ESCAPED, lang: "tr", created_at: OLD_DATE, ...legacy },
  ...fields,
})

export const zeeschuimer = (data) => ({ item_id: ID, source_platform: "twitter.com", data, id: 7 })

const script = (part, items) => `window.YTD.${part}.part0 = ${JSON.stringify(items, null, 2)}`
const archived = (id, full_text) => ({ tweet: { id, id_str: id, full_text, lang: "tr", created_at: OLD_DATE } })
const note = (text) => ({ noteTweet: { noteTweetId: "9", createdAt: new Date(TIME).toISOString(), core: { text } } })

export const ARCHIVE = {
  "data/account.js": script("account", [{ account: { accountId: "41", username: "ayse_ornek" } }]),
  "data/tweets.js": `${script("tweets", [archived(ID, CUT), archived(ORIGINAL, "Aynı saniyede yazılan ikinci gönderi")])};`,
  "data/note-tweet.js": script("note_tweet", [note("Başka bir uzun gönderi, aynı saniyede"), note(WHOLE)]),
  "data/direct-messages.js": "window.YTD.direct_messages.part0 = [ never to be opened",
}
