import type { ColumnNames, TableRow } from "../tables/columns"
import type { Lines } from "../tables/lines"
import { tableRows, type InputOptions } from "../tables/read-table"
import { fieldsOf, type Fields } from "./fields"
import { servicePosts } from "./json-posts"

/** X's streaming API keeps a long post's whole text one level down. */
const asItIs = (value: Fields): Fields[] => [
  value.extended_tweet ? { ...value, ...fieldsOf(value.extended_tweet) } : value,
]

/** JSON in one of X's own shapes as flat rows, under names that every reader of posts knows. */
function flatPosts(value: Fields): Fields[] {
  const posts = servicePosts(value)
  if (!posts?.length) return asItIs(value)
  return posts.map(({ id, text, lang, handle, authorId, isProtected, repostOf }) => {
    const known = {
      id_str: id,
      full_text: text,
      lang,
      handle,
      author_id: authorId,
      protected: isProtected,
      repost_of: repostOf?.id,
      repost_of_handle: repostOf?.handle,
      repost_of_author_id: repostOf?.authorId,
    }
    return { ...value, ...Object.fromEntries(Object.entries(known).filter(([, field]) => field)) }
  })
}

/** A file of posts as rows. Each has the whole text that `kalbur import` would find. */
export function postRows<Field extends string>(
  fileName: string,
  lines: Lines,
  names: ColumnNames<Field>,
  options: InputOptions = {},
): AsyncGenerator<TableRow<Field>> {
  return tableRows(fileName, lines, names, options, options.textColumn ? asItIs : flatPosts)
}
