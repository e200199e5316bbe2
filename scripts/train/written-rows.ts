import { lot, type Example } from "../datasets/example"
import { WRITTEN_KINDS, writtenExamples } from "../datasets/written"
import { refiningRow, type RefiningRow } from "./refining-row"
import type { TwinFilter } from "./trainer-rows"

const LONGEST_COMPANION = 90

/**
 * Each model-written post in five forms. Beside an opinion or a real post it keeps its label, so that what
 * is learnt is the claim and not the tidy style.
 */
export function writtenRows(chatter: Example[], unseen: TwinFilter): RefiningRow[] {
  const written = unseen(writtenExamples())
  const opinions = written.filter(({ kind }) => kind === "opinion")
  const short = chatter.filter(({ text }) => text.length < LONGEST_COMPANION)
  return written.flatMap(({ text, lang, kind }) => {
    const companion = (pool: Example[], draw: string): string => {
      const texts = pool.filter((other) => other.lang === lang)
      return texts[Math.floor(lot(draw + text) * texts.length)]?.text ?? ""
    }
    const casual = text.toLocaleLowerCase(lang).replace(/[.,:!،"]+(?= |$)/g, "")
    const forms = [
      casual,
      `${text} ${companion(opinions, "opinion")}`,
      `${companion(short, "before")} ${text}`,
      `${casual} ${companion(short, "after")}`,
    ]
    return [
      refiningRow(text, { ...WRITTEN_KINDS[kind], domain: lang, keeps_meaning: true }),
      ...forms.map((form) => refiningRow(form, WRITTEN_KINDS[kind])),
    ]
  })
}
