import { cleanText } from "../../src/core/text/clean"
import type { Language } from "../../src/core/text/languages"
import type { DataFolder } from "./data-folder"
import { snopesPosts } from "./fact-checks"
import type { LabelledItem } from "./item"
import { TEST_TASKS } from "./task-names"
import { TASKS } from "./tasks"

/** The four tweet test sets, with their text as published. They are for reporting only. */
export function tweetTestSets(data: DataFolder): { lang: Language; rows: LabelledItem[] }[] {
  return TEST_TASKS.filter((name) => name !== "ct20-debates")
    .map((name) => TASKS[name].test(data))
    .map((rows) => ({ lang: rows[0]?.lang as Language, rows }))
}

/** Every text that training must not see: the tweet, debate and claim-matching test sets. */
export function testTexts(data: DataFolder): string[] {
  const ranked = TEST_TASKS.flatMap((name) => TASKS[name].test(data).map(({ text }) => text))
  return [...ranked, ...snopesPosts(data, "test").map(({ text }) => text)].map(cleanText)
}
