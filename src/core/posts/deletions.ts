import { fieldsOf, idOf, type Fields } from "./fields"

/** The post that a line of X's compliance report withdraws. The corpus keeps no places, so their removal asks nothing. */
export const withdrawnId = ({ id, action, reason }: Fields): string | undefined =>
  (action === "delete" && reason !== "scrub_geo") || action === "rehydrate" ? idOf(id) : undefined

/** The same for a notice in the stream of v1.1 or the compliance stream of v2. */
export function deletedId(value: Fields): string | undefined {
  const notice = value.delete ?? fieldsOf(value.data).delete
  if (!notice) return withdrawnId(value)
  const { id_str, id } = fieldsOf(fieldsOf(notice).status ?? fieldsOf(notice).tweet)
  return idOf(id_str) ?? idOf(id)
}
