import { POST_COLUMNS, type ColumnNames } from "../tables/columns"

/** The names in common use, and those of twarc-csv, 4CAT, minet, snscrape, twint and rtweet. */
export const CORPUS_COLUMNS = {
  text: POST_COLUMNS.text,
  id: ["id_str", "tweet_id", "post_id", "status_id", "rest_id", "id"],
  lang: [...POST_COLUMNS.lang, "tweet_language", "language_guess"],
  time: ["created_at", "timestamp_utc", "datetime", "date", "timestamp", "tweet_time", "time", "tarih", "التاريخ"],
  handle: [
    "handle",
    "screen_name",
    "user_screen_name",
    "author_username",
    "author_handle",
    "username",
    "user",
    "author",
    "kullanıcı_adı",
    "kullanıcı",
  ],
  authorId: ["author_id", "user_id_str", "user_id"],
  url: ["tweet_url", "post_url", "status_url", "url", "permalink", "link", "uri"],
  originalId: ["referenced_tweets_retweeted_id", "retweeted_id", "retweet_status_id", "retweeted_status_id"],
  originalText: ["retweet_text", "retweeted_text"],
  originalHandle: ["retweeted_username", "retweeted_user", "retweet_screen_name"],
  twarcVersion: ["twarc_version"],
} satisfies ColumnNames

export type CorpusField = keyof typeof CORPUS_COLUMNS
export type Cells = Partial<Record<CorpusField, string>>
