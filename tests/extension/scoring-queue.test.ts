import { expect, test } from "vitest"

import { ScoringQueue } from "../../src/inference/scoring-queue"

/** A queue whose model only notes what it is asked, since the order is what matters here. */
function recordingQueue(diesOn = "") {
  const [asked, answered] = [[], []]
  const queue = new ScoringQueue(async ({ text }) => {
    asked.push(text)
    if (text === diesOn) return null
    return { lang: null, score: null, reason: "no-words" }
  })
  function add(text, visible = false) {
    const request = { input: { text }, visible, answer: () => answered.push(text) }
    queue.add(request)
    return request
  }
  return { queue, add, asked, answered }
}

test("visible posts go first, dropped ones never, and a repeated text is scored once", async () => {
  const { queue, add, asked, answered } = recordingQueue()
  add("busy")
  add("below")
  queue.drop(add("gone"))
  add("in view", true)
  add("scrolled to").visible = true
  add("below")
  await expect.poll(() => answered).toEqual(["busy", "in view", "scrolled to", "below", "below"])
  expect(asked).toEqual(["busy", "in view", "scrolled to", "below"])
})

test("a text that kills the model holds up no other, and is given up after three tries", async () => {
  const { add, asked, answered } = recordingQueue("fatal")
  add("fatal", true)
  add("ordinary")
  await expect.poll(() => answered).toEqual(["ordinary", "fatal"])
  expect(asked).toEqual(["fatal", "ordinary", "fatal", "fatal"])
})

test("other work has the model only when no post is waiting", async () => {
  const { queue, add, asked } = recordingQueue()
  queue.whenFree(async () => {
    asked.push("first errand")
    add("arrived meanwhile")
  })
  queue.whenFree(async () => void asked.push("second errand"))
  add("below")
  await expect.poll(() => asked).toEqual(["first errand", "arrived meanwhile", "below", "second errand"])
})
