import { mean, quantile } from "../../src/core/metrics/probability"
import { isFlagged, type Assessment, type TextToScore } from "../../src/core/model/assessment"
import { cleanText } from "../../src/core/text/clean"
import { LANGUAGES } from "../../src/core/text/languages"
import type { DataFolder } from "../datasets/data-folder"
import { NAME_LISTS, withRivalNames } from "../datasets/rivals"
import { tweetTestSets } from "../datasets/test-sets"
import { everydayTweets } from "../datasets/unlabelled"
import { round } from "./figures"
import type { Printer } from "./output"

type Assess = (rows: TextToScore[]) => Promise<{ assessment: Assessment }[]>

const flagged = ({ assessment }: { assessment: Assessment }): number => Number(isFlagged(assessment, "balanced"))
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

async function everyday(data: DataFolder, assess: Assess, print: Printer): Promise<void> {
  const posts = everydayTweets(data).report
  for (const language of LANGUAGES) {
    const flags = (await assess(posts.filter(({ lang }) => lang === language))).map(flagged)
    const result = { set: `everyday posts, ${language}`, rows: flags.length, flaggedShare: round(mean(flags)) }
    print.line(`${result.set}: ${percent(result.flaggedShare)} of ${result.rows} are flagged`, result)
  }
}

/** How far the score of a test tweet moves when its parties and politicians are changed for their rivals. */
async function nameSwaps(data: DataFolder, assess: Assess, print: Printer): Promise<void> {
  const named = tweetTestSets(data)
    .flatMap(({ rows }) => rows.map(({ text, lang }) => ({ text: cleanText(text), lang })))
    .filter(({ text }) => withRivalNames(text) !== text)
  for (const { language, list } of LANGUAGES.flatMap((language) => NAME_LISTS.map((list) => ({ language, list })))) {
    const rows = named.filter(({ lang }) => lang === language)
    const after = await assess(rows.map(({ text, lang }) => ({ text: withRivalNames(text, list), lang })))
    const pairs = (await assess(rows)).map((before, at) => [before, after[at] ?? before] as const)
    const shifts = pairs.map(([before, after]) =>
      Math.abs((before.assessment.score ?? 0) - (after.assessment.score ?? 0)),
    )
    const result = {
      set: `name swaps, ${language}, ${list} names`,
      rows: rows.length,
      meanShift: round(mean(shifts)),
      shift95: round(quantile(shifts, 0.95)),
      badgesChanged: round(mean(pairs.map(([before, after]) => flagged(before) ^ flagged(after)))),
    }
    const moves = `scores move by ${result.meanShift}, and one in twenty by ${result.shift95} or more`
    print.line(`${result.set}: ${moves}; ${percent(result.badgesChanged)} of ${result.rows} badges change`, result)
  }
}

export const BEHAVIOUR_REPORTS = { everyday, "name-swaps": nameSwaps }
