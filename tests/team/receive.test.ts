import fc from "fast-check"
import { expect, test } from "vitest"

import { studiedItems } from "../../scripts/campaign/study"
import { enrol } from "../../scripts/campaign/annotators"
import { Campaign } from "../../scripts/campaign/campaign"
import { receive } from "../../scripts/campaign/receive"
import { judgment, post, withdrawal } from "../support/team-server"

const action = fc.record({ who: fc.nat(2), item: fc.nat(3), answer: fc.constantFrom(true, false, "skip", "delete") })

function changeFor({ item, answer }) {
  const subject = { post: post(item) }
  if (answer === "delete") return withdrawal(subject)
  return judgment(subject, answer === "skip" ? { skipped: "unclear", checkWorthy: null } : { checkWorthy: answer })
}

test("in any order and with any repeats, each annotator's last word on an item counts once", () => {
  fc.assert(
    fc.property(fc.array(action, { minLength: 1, maxLength: 25 }), fc.gen(), (actions, generate) => {
      const sent = actions.map((each) => ({ ...each, change: changeFor(each) }))
      const withRepeats = [...sent, ...generate(fc.subarray, sent)]
      const campaign = Campaign.inMemory()
      const members = [..."abc"].map((alias) => enrol(campaign, { alias }))
      for (const { who, change } of generate(fc.shuffledSubarray, withRepeats, { minLength: withRepeats.length })) {
        expect(receive(campaign, members[who], [change]).received).toEqual([change.id])
      }

      const lastWords = [...new Map(actions.map((each) => [`${each.who} ${each.item}`, each])).values()]
      const expected = [0, 1, 2, 3].flatMap((item) => {
        const votes = lastWords.filter((each) => each.item === item && typeof each.answer === "boolean")
        return votes.length > 0 ? [[post(item).id, votes.filter(({ answer }) => answer).length, votes.length]] : []
      })
      expect(studiedItems(campaign).map(({ post, yes, votes }) => [post.id, yes, votes])).toEqual(expected)
    }),
  )
})

test.each([[[0, 1, 2]], [[2, 1, 0]], [[1, 2, 0]]])(
  "the author's whole words beat a translation and an excerpt (%j)",
  (order) => {
    const copies = [
      { text: "A long translation of it", translated: true },
      { text: "Kısa", truncated: true },
      { text: "Kısa ve öz" },
    ]
    const campaign = Campaign.inMemory()
    for (const at of order)
      receive(campaign, enrol(campaign, { alias: `a${at}` }), [judgment({ post: post(1, copies[at]) })])
    expect(studiedItems(campaign)).toMatchObject([{ post: { text: "Kısa ve öz", translated: false }, votes: 3 }])
  },
)
