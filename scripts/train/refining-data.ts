import { cleanText } from "../../src/core/text/clean"
import type { DataFolder } from "../datasets/data-folder"
import { debateSentences } from "../datasets/debates"
import { sample, type Example, type LabelledExample } from "../datasets/example"
import { snopesParaphrases, turkishAndArabicTitles, type Paraphrase } from "../datasets/paraphrases"
import { withRivalNames } from "../datasets/rivals"
import { labelledRows, perLanguage, WEAK_TARGETS, type TrainerRow, type TwinFilter } from "./trainer-rows"
import { writtenRows } from "./written-rows"

export interface RefiningRow extends TrainerRow {
  harm: number | null
  /** Whether its embedding is held to the starting encoder's, which costs a pass of that encoder. */
  keeps_meaning: boolean
}

type Pair = [RefiningRow, RefiningRow]

export interface RefiningData {
  rows: RefiningRow[]
  /** A wording of a claim, and the claim: their embeddings must be close. */
  paraphrases: Pair[]
  /** A text, and the same with rivals' names: their scores must be equal. */
  swaps: Pair[]
}

/** What the earlier stages drew on, all of it free of test and held-out rows. */
export interface Sources {
  tweets: LabelledExample[]
  sentences: LabelledExample[]
  claims: Example[]
  chatter: Example[]
  unlabelled: Example[]
  unseen: TwinFilter
}

const ROWS_PER_PUBLIC_COLLECTION = 2400
const CLAIMBUSTER_ROWS = 7000
const UNCHECKED_DEBATE_SENTENCES = 4000
const UNLABELLED_PER_LANGUAGE = 3500
const SNOPES_TITLES = 4500
const SNOPES_POST_PASSES = 3
const SWAPS = 1500

function row(text: string, fields: Partial<RefiningRow> = {}): RefiningRow {
  return { text, target: null, claim: null, harm: null, offset: 0, keeps_meaning: false, ...fields }
}

function labelled({ tweets, sentences, unseen }: Sources, data: DataFolder): RefiningRow[] {
  const debates = unseen(
    debateSentences(data, "train").map(({ text, checkWorthy }): LabelledExample => {
      return { text: cleanText(text), lang: "en", collection: "debates", checkWorthy }
    }),
  )
  const checked = debates.filter(({ checkWorthy }) => checkWorthy)
  const unchecked = debates.filter(({ checkWorthy }) => !checkWorthy)
  const examples = [
    ...[...new Set(tweets.map(({ collection }) => collection))].flatMap((name) => {
      const members = tweets.filter(({ collection }) => collection === name)
      return name.startsWith("own-") ? members : sample(members, ROWS_PER_PUBLIC_COLLECTION)
    }),
    ...sample(sentences, CLAIMBUSTER_ROWS),
    ...checked,
    ...sample(unchecked, UNCHECKED_DEBATE_SENTENCES),
  ]
  return labelledRows(examples).flatMap((trainerRow, at) => {
    const { collection = "", harm, checkWorthy } = examples[at] ?? {}
    const refining = row(trainerRow.text, {
      ...trainerRow,
      harm: harm === undefined ? null : Number(harm),
      keeps_meaning: collection === "trclaim19",
    })
    const scarce = collection === "ct20-en" || (collection === "debates" && checkWorthy)
    return scarce ? [refining, refining] : [refining]
  })
}

function paraphrases({ tweets, unseen }: Sources, data: DataFolder, rows: RefiningRow[]): Pair[] {
  const target = WEAK_TARGETS.checkedClaim
  const byText = new Map(rows.map((known) => [known.text, known]))
  const pairs = (all: Paraphrase[], wording: (text: string) => RefiningRow): Pair[] =>
    unseen(all)
      .filter(({ claim }) => unseen([{ text: claim }]).length > 0)
      .map(({ text, claim }) => [wording(text), row(claim, { target })])

  const snopes = snopesParaphrases(data)
  const posts = pairs(snopes.posts, (text) => row(text, { target }))
  const turkish = tweets.flatMap(({ text, about }) => (about ? { text, claim: about } : []))
  return [
    ...Array.from({ length: SNOPES_POST_PASSES }, () => posts).flat(),
    ...pairs(turkish, (text) => byText.get(text) ?? row(text)),
    ...pairs([...sample(snopes.titles, SNOPES_TITLES), ...turkishAndArabicTitles(data)], (text) => row(text)),
  ]
}

/** The last stage's rows: fewer than the student saw, but wider in kind. */
export function refiningData(data: DataFolder, sources: Sources): RefiningData {
  const { claims, chatter, unlabelled } = sources
  const rows = [
    ...labelled(sources, data),
    ...writtenRows(chatter),
    ...claims.map(({ text }) => row(text, { target: WEAK_TARGETS.checkedClaim, keeps_meaning: true })),
    ...perLanguage(unlabelled, UNLABELLED_PER_LANGUAGE).map(({ text }) => row(text, { keeps_meaning: true })),
  ]
  const named = rows.filter(({ text }) => withRivalNames(text) !== text)
  return {
    rows,
    paraphrases: paraphrases(sources, data, rows),
    swaps: sample(named, SWAPS).map((original) => [original, row(withRivalNames(original.text))]),
  }
}
