import { expect, test } from "vitest"

import { readLabelledItems } from "../../scripts/datasets/read-items"
import { scratchFolder } from "../support/command"

const scratch = scratchFolder()
const votesIn = async (table) =>
  (await readLabelledItems([scratch.write("labels.csv", table)], {})).map((item) => item.votes)

test("a grade is out of the row's own number of votes", async () => {
  const table = "text,label,grade,votes\nOne post,1,1,1\nTwo posts,1,4,5\nThree posts,0,1,\n"
  expect(await votesIn(table)).toEqual([1, 0.8, 1 / 3])
})

test("a ruling, not the votes that it overturned, is the training target", async () => {
  const table = "text,label,graded\nOne post,1,0.33\nTwo posts,0,0.5\nThree posts,0,0\n"
  expect(await votesIn(table)).toEqual([undefined, undefined, 0])
})
