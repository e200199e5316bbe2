import { mean } from "../../src/core/metrics/probability"
import { averagePrecision, averagePrecisionInterval } from "../../src/core/metrics/ranking"
import { isFlagged, type Assessment, type TextToScore } from "../../src/core/model/assessment"
import { encoderOrder, hybridOrder } from "../../src/core/ranking/hybrid"
import { LANGUAGES } from "../../src/core/text/languages"
import { DataFolder } from "../datasets/data-folder"
import { tweetTestSets } from "../datasets/test-sets"
import { everydayTweets } from "../datasets/unlabelled"
import { Progress } from "../progress"
import { assessAll } from "../score/scorer-pool"

export interface EvaluateOptions {
  data: string
  pack: string
  threads: number
}

const round = (value: number): number => Number(value.toFixed(3))
const flagged = ({ assessment }: { assessment: Assessment }): boolean => isFlagged(assessment, "balanced")

export async function evaluate({ data: folder, pack, threads }: EvaluateOptions): Promise<void> {
  const data = new DataFolder(folder)
  const tests = tweetTestSets(data)
  const everyday = everydayTweets(data).report
  const inputs: (TextToScore & { set: string; checkWorthy?: boolean })[] = [
    ...tests.flatMap(({ name, lang, rows }) => rows.map((row) => ({ ...row, lang, set: name }))),
    ...everyday.map(({ text, lang }) => ({ text, lang, set: lang })),
  ]
  const progress = new Progress("Scored")
  const scored: ((typeof inputs)[number] & { assessment: Assessment })[] = []
  for await (const { row, assessment } of assessAll(inputs, pack, threads)) {
    scored.push({ ...row, assessment })
    progress.tick()
  }
  progress.clear()

  const rowsOf = (name: string): typeof scored => scored.filter(({ set }) => set === name)
  const labels = (rows: typeof scored): boolean[] => rows.map(({ checkWorthy }) => checkWorthy === true)
  const testResults = tests.map(({ name }) => {
    const rows = rowsOf(name)
    const hybrid = labels(hybridOrder(rows))
    return {
      set: name,
      rows: rows.length,
      averagePrecision: round(averagePrecision(hybrid)),
      interval: averagePrecisionInterval(hybrid).map(round),
      encoderAlone: round(averagePrecision(labels(encoderOrder(rows)))),
      badgePrecision: round(mean(labels(rows.filter(flagged)).map(Number))),
      badgeRecall: round(
        mean(
          rows
            .filter(({ checkWorthy }) => checkWorthy)
            .map(flagged)
            .map(Number),
        ),
      ),
    }
  })
  const everydayResults = LANGUAGES.map((lang) => ({
    set: `everyday posts, ${lang}`,
    rows: rowsOf(lang).length,
    flaggedShare: round(mean(rowsOf(lang).map(flagged).map(Number))),
  }))
  for (const results of [testResults, everydayResults]) {
    if (process.stdout.isTTY) console.table(Object.fromEntries(results.map(({ set, ...figures }) => [set, figures])))
    else for (const result of results) console.log(JSON.stringify(result))
  }
}
