import { describe, expect, test } from "vitest"

import { jsonLines, kalbur, scratchFolder } from "../support/command"
import { ARCHIVE, POSTS } from "../support/desk"
import { CHATTER } from "../support/texts"

const scratch = scratchFolder()
const claims = scratch.write("claims.csv", ARCHIVE)
const rows = (texts) => jsonLines(texts.map((text, at) => ({ id: `p${at}`, text })))
const idsOf = ({ matches }) => matches.map(({ claimId }) => claimId)

describe("kalbur match", () => {
  const posts = rows([POSTS.ballots, POSTS.budget, POSTS.arrests, POSTS.jobs, ...Object.values(CHATTER), ""])
  const filler = Array.from({ length: 400 }, (_, at) => `f${at};Village ${at} has a well that is ${at} metres deep;;;;`)
  const long = scratch.write("long.csv", [ARCHIVE, ...filler].join("\n"))

  test.each([claims, long])("finds the fact-check of a post in each language, and none for other posts", (file) => {
    const { rows } = kalbur(["match", "--claims", file], posts)
    expect(rows.map(idsOf)).toEqual([["k1"], ["k2"], ["k3"], [], [], [], [], []])
    expect(rows[0]).toEqual({ id: "p0", matches: [{ claimId: "k1", score: expect.any(Number) }] })
  })

  test("gives the N best whatever their score, best first", () => {
    for (const { matches } of kalbur(["match", "--claims", long, "--top", "30", "--min-score", "0"], posts).rows) {
      const scores = matches.map(({ score }) => score)
      expect(new Set(idsOf({ matches })).size).toBe(30)
      expect(scores).toEqual(scores.toSorted((a, b) => b - a))
    }
  })

  test("ranks by meaning where no word is shared", () => {
    const translations = rows([
      "Su basmış otoyolda yüzen bir köpekbalığının fotoğrafı",
      "خفضت الحكومة ميزانية الصحة ومات المرضى",
    ])
    const found = kalbur(["match", "--claims", claims, "--top", "1", "--min-score", "0"], translations).rows
    expect(found.map(idsOf)).toEqual([["k4"], ["k2"]])
  })

  test("puts the publisher's verdict, date and link in a spreadsheet", () => {
    const lines = kalbur(["match", "--claims", claims, "--format", "tsv"], rows([POSTS.ballots, CHATTER.en])).stdout
    expect(lines).toMatch(
      /\np0\tk1\t[\d.]+\tYeşilova.*\tSüzgeç\tYanlış\t2026-11-03\thttps:\/\/checks.example\/k1\np1\t+\n$/,
    )
  })

  test.each([
    [[], "--claims"],
    [["--claims", scratch.path("absent.csv")], "no such file"],
    [["--claims", scratch.write("empty.csv", "")], "holds no claims"],
    [["--claims", "-"], "both be standard input"],
    [["--claims", claims, "--min-score", "50"], "from 0 to 1"],
  ])("refuses %j in one line", (options, cause) => {
    const { status, stderr } = kalbur(["match", ...options], posts)
    expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(cause)]])
  })

  test("answers the rows before a bad one", () => {
    const {
      status,
      stderr,
      rows: found,
    } = kalbur(["match", "--claims", claims], `${rows([POSTS.budget])}\n{"text": oops}`)
    expect([status, found.map(idsOf), stderr]).toEqual([1, [["k2"]], expect.stringContaining("line 2")])
  })
})

test("kalbur rank --sentences ranks a transcript, and without it a line is still a post", () => {
  const transcript = `HOST: Good evening to you all. Let us begin.\nARDEN: Thank you so much. ${POSTS.budget}`
  const { rows } = kalbur(["rank", "--sentences"], transcript)
  expect(rows).toHaveLength(4)
  expect(rows[0]).toMatchObject({ rank: 1, id: "4", lang: "en", flagged: true, speaker: "ARDEN", text: POSTS.budget })
  expect(kalbur(["rank"], transcript).rows.map(({ id }) => id)).toEqual(["2", "1"])
})
