import { cleanText } from "../../src/core/text/clean"
import { TwinIndex } from "../../src/core/text/near-duplicates"
import type { LabelledItem } from "./item"

/** The training rows that share no group with a test row, and are no near copy of one. */
export function withoutLeaks(train: LabelledItem[], test: LabelledItem[]): LabelledItem[] {
  const groups = new Set(test.map(({ group }) => group))
  const index = new TwinIndex(test.map(({ text }) => cleanText(text)))
  return train.filter(({ group, text }) => !groups.has(group) && !index.hasTwin(cleanText(text)))
}
