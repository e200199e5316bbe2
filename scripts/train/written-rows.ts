import { lot, type Example } from "../datasets/example"
import { WRITTEN_KINDS, writtenExamples } from "../datasets/written"
import type { RefiningRow } from "./refining-data"

const LONGEST_COMPANION = 90

/**
 * Each model-written post in six forms. Beside an opinion or a real post it keeps its label, so that what
 * is learnt is the claim and not the tidy style.
 */
export function writtenRows(chatter: Example[]): RefiningRow[] {
  const written = writtenExamples()
  const opinions = written.filter(({ kind }) => kind === "opinion")
  const short = chatter.filter(({ text }) => text.length < LONGEST_COMPANION)
  return written.flatMap(({ text, lang, kind }) => {
    const companion = (pool: Example[], draw: string): string => {
      const texts = pool.filter((other) => other.lang === lang)
      return texts[Math.floor(lot(draw + text) * texts.length)]?.text ?? ""
    }
    const casual = text.toLocaleLowerCase(lang).replace(/[.,:!،"]+(?= |$)/g, "")
    const forms = [
      text,
      text,
      casual,
      `${text} ${companion(opinions, "opinion")}`,
      `${companion(short, "before")} ${text}`,
      `${casual} ${companion(short, "after")}`,
    ]
    return forms.map((form) => ({ text: form, ...WRITTEN_KINDS[kind], offset: 0, keeps_meaning: form === text }))
  })
}
