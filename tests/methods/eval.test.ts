import { readFileSync } from "node:fs"

import { stringify } from "csv-stringify/sync"
import fc from "fast-check"
import { parseHTML } from "linkedom"
import { describe, expect, test } from "vitest"

import { jsonLines, kalbur, scratchFolder } from "../support/command"
import { CHATTER, CLAIMS } from "../support/texts"

const scratch = scratchFolder()
const WORDS = [
  "garden tomato basil soup bread honey picnic lemon butter cheese apple pastry melon onion".split(" "),
  "minister budget percent billion election tax court police inflation law vote army debt border".split(" "),
]
/** As `kalbur export` writes them. */
const labels = (count, seed) =>
  WORDS.flatMap((words, label) =>
    fc
      .sample(fc.shuffledSubarray(words, { minLength: 7, maxLength: 8 }), { numRuns: count, seed })
      .map((chosen, at) => ({
        id: `1${seed}${label}0000000000000${at}`,
        text: chosen.join(" "),
        lang: "en",
        label,
        graded: label ? 1 - (at % 2) / 3 : (at % 2) / 3,
        claim_id: `${seed}-${at % 10}`,
        score_visible: false,
      })),
  )
const train = scratch.write("train.jsonl", jsonLines(labels(30, 1)))
const unseen = labels(10, 2)
const testFile = scratch.write("test.csv", stringify(unseen, { header: true, cast: { boolean: String } }))

test("methods that learn are cross-validated, and each is tested against the first", () => {
  const vectors = WORDS.flatMap((words, label) => words.map((word) => `${word} ${label} ${1 - label}`)).join("\n")
  const methods = ["lr:tmd", "bow-lr", "bow-svm-graded", "ngram-lr", "lr:we", "LR:ct+hw+pos+cs"]
  const { rows } = kalbur([
    "eval",
    train,
    "--vectors",
    scratch.write("words.vec", `war 1 0\n${vectors}`),
    "--method",
    ...methods,
  ])
  expect(rows.map(({ set, method, rows }) => [set, method, rows])).toEqual(
    methods.map((name) => ["train.jsonl, 5-fold", name, 60]),
  )
  expect(rows[0].averagePrecision).toBeLessThan(0.8)
  for (const row of rows.slice(1)) {
    expect(row).toMatchObject({ averagePrecision: 1, rPrecision: 1, f1: 1, versus: { method: "lr:tmd" } })
    expect(row.versus.p).toBeLessThan(0.05)
  }
})

test("a pack is judged on blind, answered rows only", () => {
  const rows = [
    ...Object.values(CLAIMS).map((text) => ({ text, label: 1 })),
    ...Object.values(CHATTER).map((text) => ({ text, label: 0 })),
    { text: `${CHATTER.en} Enjoy!`, label: 1, score_visible: true },
    { text: "A tied vote on this one", label: null },
    { text: "Saved again from R", label: "NA" },
  ]
  const result = kalbur(["eval", scratch.write("export.jsonl", jsonLines(rows))])
  expect(result.rows).toMatchObject([{ method: "pack", rows: 6, averagePrecision: 1, encoderAlone: 1, badgeRecall: 1 }])
  expect(result.stderr).toMatch(
    /2 of 9 rows, whose text or label is empty[^]*1 of 7 rows labelled with a score in view/,
  )
})

test("the hybrid keeps the encoder's top k, and has the regression order the rest", () => {
  // The labels go against the encoder, so the two orders differ.
  const reversed = (rows) => jsonLines(rows.map((row) => ({ ...row, label: 1 - row.label })))
  const [from, on] = [labels(15, 1), unseen].map((rows, at) => scratch.write(`reversed${at}.jsonl`, reversed(rows)))
  const methods = ["bert", "tobb-debates", "hybrid:4"]
  kalbur(["eval", on, "--train", from, "--write-runs", scratch.path("hybrid"), "--method", ...methods])
  const [bert, regression, hybrid] = methods.map((name) =>
    readFileSync(scratch.path(`hybrid/own/${encodeURIComponent(name)}.tsv`), "utf8").match(/\t\d{10,}\t/g),
  )
  const top = bert.slice(0, 4)
  expect(regression.slice(0, 4)).not.toEqual(top)
  expect(hybrid).toEqual([...top, ...regression.filter((id) => !top.includes(id))])
})

test("a saved model ranks new posts as a run file, and is never judged on its own rows", () => {
  const model = scratch.path("svm")
  expect(kalbur(["train", train, "--method", "bow-svm", "--out", model]).status).toBe(0)
  const { stdout } = kalbur(
    ["predict", "--model", model, "--format", "run"],
    jsonLines(unseen.map(({ id, text }) => ({ id, text }))),
  )
  expect(stdout).toMatch(/^(all\t\d{17}\t[-\d.e]+\tbow-svm\n){20}$/)
  expect(kalbur(["eval", testFile, "--model", model, "--run", scratch.write("mine.tsv", stdout)]).rows).toMatchObject([
    { method: "svm", averagePrecision: 1 },
    { method: "mine", averagePrecision: 1, versus: { lead: 0, p: 1 } },
  ])
  expect(kalbur(["eval", train, "--model", model]).stderr).toMatch(/no check-worthy rows .* the model trained on/)
})

describe("a run file", () => {
  const gold = scratch.write(
    "gold.tsv",
    "topic_id\ttweet_id\ttweet_text\tcheck_worthiness\nA\t1\tone\t1\nA\t2\t<b>two</b>\t0\nB\t3\tthree\t1\nB\t4\tfour\t0",
  )
  const judge = (run, ...more) => kalbur(["eval", gold, "--run", scratch.write("run.tsv", run), ...more])
  const RUN = "A\t1\t0.5\tx\nA\t2\t0.9\tx\nB\t3\t0.3\tx\nB\t4\t0.1\tx\n"

  test.each([
    RUN,
    `topic\tid\tscore\trun\r\n${RUN.replaceAll("\t", " ")}\r\n`,
    RUN.replaceAll("\t", ";").replaceAll(".", ","),
    RUN.replace(/^(.)\t/gm, "$1\t7\t"),
  ])("is read however it was saved: %#", (run) => {
    expect(judge(run).rows).toMatchObject([
      { averagePrecision: 0.583, reciprocalRank: 0.5, precisionAt: { 1: 0, 3: 0.667 } },
    ])
  })

  test("gives figures for each topic, and their mean", () => {
    const { rows } = judge(RUN, "--per-topic")
    expect(rows.map(({ topic, averagePrecision }) => [topic, averagePrecision])).toEqual([
      [undefined, 0.75],
      ["A", 0.5],
      ["B", 1],
    ])
  })

  test("makes a report in which posts stay text", () => {
    judge(RUN, "--report", scratch.path("report.html"))
    const { document } = parseHTML(readFileSync(scratch.path("report.html"), "utf8"))
    expect(document.querySelector("td[dir]").textContent).toBe("<b>two</b>")
    expect(
      document.querySelector("svg[aria-label='Precision against recall'] [aria-label=line] path").getAttribute("d"),
    ).not.toMatch(/NaN/)
  })

  test.each([
    [RUN.replace("B\t4", "B\t5"), /no score for 4 of the topic B/],
    [RUN.replace("0.3", "high"), /run\.tsv: line 3 is not topic/],
  ])("is refused unless it scores every row: %#", (run, message) => {
    expect(judge(run)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) })
  })
})

test.each([
  [["eval", train, "--method", "lr:bert+magic"], /no method "lr:bert\+magic"; choose from pack, /],
  [["eval", "--data", scratch.path("nowhere")], /is missing; run "kalbur data fetch"/],
  [
    ["eval", scratch.write("votes.csv", "text,label,graded\nSome words,1,3")],
    /line 2 has the graded "3"; use a number from 0 to 1/,
  ],
  [["train", "--data", "x", "--method", "bow-lr", "--out", scratch.path("none")], /choose one for bow-lr with --task/],
])("a mistake is named: %#", (args, message) => {
  expect(kalbur(args)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) })
})
