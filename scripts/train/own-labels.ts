import { cleanText } from "../../src/core/text/clean"
import { identifyLanguage } from "../../src/core/text/identify-language"
import { isLanguage, LANGUAGES } from "../../src/core/text/languages"
import { foldedWords } from "../../src/core/text/near-duplicates"
import { sample, type LabelledExample } from "../datasets/example"
import type { Split } from "../datasets/labelled"
import { readRows, type InputOptions } from "../tables/read-rows"

const YES = /^(1( 0+)?|true|yes|y|evet|dogru|نعم)$/
const NO = /^(0( 0+)?|false|no|n|hayir|yanlis|لا)$/
const LABEL_COLUMN = {
  label: ["label", "check_worthiness", "claim_worthiness", "check_worthy", "class_label", "etiket"],
}
const HELD_OUT_SHARE = 0.2
const FEWEST_OF_EACH_ANSWER = 20

function parseLabel(label: string | undefined, where: string): boolean {
  if (label === undefined) throw new Error(`${where} has no "label" column`)
  const folded = /^\s*[-−]/.test(label) ? "" : foldedWords(label).join(" ")
  if (YES.test(folded) || NO.test(folded)) return YES.test(folded)
  throw new Error(`${where} has the label ${JSON.stringify(label.slice(0, 30))}; use 1 for check-worthy and 0 for not`)
}

async function readLabels(file: string, options: InputOptions): Promise<LabelledExample[]> {
  const examples: LabelledExample[] = []
  let skipped = 0
  for await (const row of readRows(file, options, LABEL_COLUMN)) {
    const checkWorthy = parseLabel(row.label, `${file}: line ${row.line}`)
    const text = cleanText(row.text ?? "")
    const lang = identifyLanguage(text, row.lang)
    if (text && isLanguage(lang)) examples.push({ text, lang, checkWorthy, collection: `own-${lang}` })
    else skipped++
  }
  if (skipped > 0) console.error(`${file}: left out ${skipped} rows with no Turkish, Arabic or English words`)
  return examples
}

/** The user's labelled tables, with a fifth of each language's yeses and noes held out. */
export async function ownLabels(files: string[], options: InputOptions): Promise<Split> {
  const examples = (await Promise.all(files.map((file) => readLabels(file, options)))).flat()
  const heldOut = new Set<LabelledExample>()
  const enough = LANGUAGES.filter((language) => {
    const answers = [true, false].map((answer) =>
      examples.filter(({ lang, checkWorthy }) => lang === language && checkWorthy === answer),
    )
    const [yes = 0, no = 0] = answers.map(({ length }) => length)
    if (Math.min(yes, no) < FEWEST_OF_EACH_ANSWER) {
      if (yes + no > 0) console.error(`Too few "${language}" rows to calibrate on: ${yes} check-worthy and ${no} not`)
      return false
    }
    for (const rows of answers)
      sample(rows, Math.round(rows.length * HELD_OUT_SHARE)).forEach((row) => heldOut.add(row))
    return true
  })
  if (files.length > 0 && enough.length === 0) {
    throw new Error(
      `training needs at least ${FEWEST_OF_EACH_ANSWER} check-worthy and ${FEWEST_OF_EACH_ANSWER} other rows in one language`,
    )
  }
  return { train: examples.filter((example) => !heldOut.has(example)), heldOut: [...heldOut] }
}
