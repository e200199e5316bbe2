import { listOf } from "../../src/core/posts/fields"
import { retrying } from "../web/retry"
import type { XApi } from "./x-api"
import { keywordGroups, xQuery } from "./x-query"

export const RULE_TAG = "kalbur"
const LONGEST_RULE = 1024

/** Makes the app's rules with our tag match the keywords. Returns how many other rules it has; those stay. */
export function setRules(api: XApi, signal: AbortSignal, keywords: string[], languages?: string[]): Promise<number> {
  const wanted = keywordGroups(keywords, languages, LONGEST_RULE).map((group) => xQuery(group, languages))
  const url = api.address("tweets/search/stream/rules")
  async function change(changes: object): Promise<void> {
    const reply = await api.json(url, signal, changes)
    if (listOf(reply.errors).length > 0) throw new Error(`X refused a rule: ${api.complaint(reply)}`)
  }

  // A lost reply may hide a change that was made, so each try starts by listing.
  return retrying(signal, async () => {
    const rules = listOf((await api.json(url, signal)).data)
    const ours = rules.filter(({ tag }) => tag === RULE_TAG)
    const add = wanted
      .filter((value) => !ours.some((rule) => rule.value === value))
      .map((value) => ({ value, tag: RULE_TAG }))
    const ids = ours.filter(({ value }) => !wanted.includes(value as string)).map(({ id }) => id)
    // Adding before deleting leaves no moment in which a kept keyword is untracked.
    if (add.length > 0) await change({ add })
    if (ids.length > 0) await change({ delete: { ids } })
    return rules.length - ours.length
  })
}
