import { groupBy } from "../../src/core/group-by"
import { cleanText } from "../../src/core/text/clean"
import { isLanguage, LANGUAGES } from "../../src/core/text/languages"
import { lot, type LabelledExample } from "../datasets/example"
import type { LabelledItem } from "../datasets/item"
import type { Split } from "../datasets/labelled"

const HELD_OUT_SHARE = 0.2
const FEWEST_OF_EACH_ANSWER = 20

const kindOf = ({ lang, checkWorthy }: LabelledItem): string => `${lang} ${checkWorthy}`

/** How many yeses and noes to hold out, for each language that has enough of both to calibrate on. */
function quotas(blind: LabelledItem[]): Map<string, number> {
  const kinds = groupBy(blind, kindOf)
  const wanted = LANGUAGES.flatMap((language) => {
    const answers = [true, false].map((answer) => `${language} ${answer}`)
    const [yes = 0, no = 0] = answers.map((kind) => kinds.get(kind)?.length)
    if (Math.min(yes, no) >= FEWEST_OF_EACH_ANSWER) return answers
    if (yes + no > 0) console.error(`Too few "${language}" rows to calibrate on: ${yes} check-worthy and ${no} not`)
    return []
  })
  return new Map(wanted.map((kind) => [kind, Math.round((kinds.get(kind)?.length ?? 0) * HELD_OUT_SHARE)]))
}

/** Whole groups, until each quota is met. A group that is half of all rows is of more use in training. */
function heldOutGroups(items: LabelledItem[], wanted: Map<string, number>): Set<string> {
  const lacking = new Map(wanted)
  const chosen = new Set<string>()
  const groups = [...groupBy(items, ({ group }) => group)].map(([name, rows]) => ({ name, rows, order: lot(name) }))
  for (const { name, rows } of groups.sort((a, b) => a.order - b.order)) {
    const kinds = rows.filter(({ scoreVisible }) => !scoreVisible).map(kindOf)
    if (rows.length > items.length / 2 || !kinds.some((kind) => (lacking.get(kind) ?? 0) > 0)) continue
    chosen.add(name)
    for (const kind of kinds) lacking.set(kind, (lacking.get(kind) ?? 0) - 1)
  }
  if ([...wanted].some(([kind, count]) => lacking.get(kind) === count)) {
    throw new Error("most rows have the same claim_id, so no claim can be held out; label posts on more claims")
  }
  return chosen
}

function examples(items: LabelledItem[]): LabelledExample[] {
  return items.flatMap(({ text, lang, checkWorthy, votes }) =>
    isLanguage(lang) ? { text: cleanText(text), lang, checkWorthy, votes, collection: `own-${lang}` } : [],
  )
}

/** Holds out a fifth of each language's yeses and noes: whole claims, and only labels given with no score in view. */
export function ownSplit(all: LabelledItem[]): Split {
  const items = all.filter(({ text, lang }) => isLanguage(lang) && cleanText(text))
  if (items.length < all.length) {
    console.error(`Left out ${all.length - items.length} rows with no Turkish, Arabic or English words`)
  }
  const blind = items.filter(({ scoreVisible }) => !scoreVisible)
  const wanted = quotas(blind)
  if (all.length > 0 && wanted.size === 0) {
    const needed = `${FEWEST_OF_EACH_ANSWER} check-worthy and ${FEWEST_OF_EACH_ANSWER} other rows in one language`
    throw new Error(`training needs at least ${needed}, labelled with no score in view`)
  }
  const heldOut = heldOutGroups(items, wanted)
  const isHeldOut = (item: LabelledItem): boolean => heldOut.has(item.group) && wanted.has(kindOf(item))
  return {
    train: examples(items.filter(({ group }) => !heldOut.has(group))),
    heldOut: examples(blind.filter(isHeldOut)),
  }
}
