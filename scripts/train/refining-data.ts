import { groupBy } from "../../src/core/group-by"
import { cleanText } from "../../src/core/text/clean"
import type { Language } from "../../src/core/text/languages"
import type { DataFolder } from "../datasets/data-folder"
import { debateSentences } from "../datasets/debates"
import { sample, type Example, type LabelledExample } from "../datasets/example"
import { modelGrades } from "../datasets/grades"
import { snopesParaphrases, turkishAndArabicTitles, type Paraphrase } from "../datasets/paraphrases"
import { withRivalNames } from "../datasets/rivals"
import { refiningRow, type Domain, type RefiningRow } from "./refining-row"
import { labelledRows, perLanguage, WEAK_TARGETS, type TwinFilter } from "./trainer-rows"
import { writtenRows } from "./written-rows"

type Pair = [RefiningRow, RefiningRow]

export interface RefiningData {
  /** The base-size encoder that helps to judge each domain's rows. */
  teachers: Record<Domain, string>
  /** A row comes once for each pass over it. */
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

const [MULTILINGUAL, ENGLISH] = ["FacebookAI/xlm-roberta-base", "FacebookAI/roberta-base"]
const TEACHERS = { tr: MULTILINGUAL, ar: MULTILINGUAL, en: ENGLISH, speech: ENGLISH }
/** Small collections are seen more often, and large ones less. */
const PASSES: Partial<Record<string, number>> = { trclaim19: 3, "ct20-en": 4, "ct22-ar": 1, claimbuster: 1, debates: 1 }
const USUAL_PASSES = 2
const CLAIMBUSTER_ROWS = 7000
const UNCHECKED_DEBATE_SENTENCES = 4000
const UNGRADED_PER_LANGUAGE = 2500
const SNOPES_TITLES = 4500
const SNOPES_POST_PASSES = 3
const SWAPS = 2000

const repeated = <T>(item: T, times: number): T[] => Array.from({ length: times }, () => item)

function speech({ sentences, unseen }: Sources, data: DataFolder): LabelledExample[] {
  const debates = unseen(
    debateSentences(data, "train").map(({ text, checkWorthy }): LabelledExample => {
      return { text: cleanText(text), lang: "en", collection: "debates", checkWorthy }
    }),
  )
  const checked = debates.filter(({ checkWorthy }) => checkWorthy)
  const unchecked = debates.filter(({ checkWorthy }) => !checkWorthy)
  return [
    ...sample(sentences, CLAIMBUSTER_ROWS),
    ...checked,
    ...checked,
    ...sample(unchecked, UNCHECKED_DEBATE_SENTENCES),
  ]
}

function postRows(sources: Sources, data: DataFolder): RefiningRow[] {
  const { tweets, claims, unlabelled } = sources
  const gradesOf = modelGrades()
  const post = (text: string, lang: Language, fields: Partial<RefiningRow> = {}): RefiningRow =>
    refiningRow(text, { ...gradesOf(text), domain: lang, keeps_meaning: true, ...fields })

  const examples = [...tweets, ...speech(sources, data)]
  const labelled = labelledRows(examples).flatMap(({ text, target, claim, offset }, at) => {
    const { lang, collection, harm } = examples[at] as LabelledExample
    const people = {
      target,
      offset,
      ...(claim !== null && { claim }),
      ...(harm !== undefined && { harm: Number(harm) }),
    }
    const row = at < tweets.length ? post(text, lang, people) : refiningRow(text, { ...people, domain: "speech" })
    return repeated(row, PASSES[collection] ?? USUAL_PASSES)
  })
  const byGrading = groupBy(unlabelled, ({ text }) => gradesOf(text) !== undefined)
  const [graded, ungraded] = [byGrading.get(true) ?? [], byGrading.get(false) ?? []]
  return [
    ...labelled,
    ...graded.flatMap(({ text, lang }) => repeated(post(text, lang), USUAL_PASSES)),
    ...perLanguage(ungraded, UNGRADED_PER_LANGUAGE).map(({ text, lang }) => post(text, lang)),
    ...claims.map(({ text, lang }) => post(text, lang, { target: WEAK_TARGETS.checkedClaim })),
  ]
}

function paraphrases({ tweets, unseen }: Sources, data: DataFolder, rows: RefiningRow[]): Pair[] {
  const target = WEAK_TARGETS.checkedClaim
  const byText = new Map(rows.map((known) => [known.text, known]))
  const row = (text: string, fields = {}): RefiningRow => refiningRow(text, { keeps_meaning: true, ...fields })
  const pairs = (all: Paraphrase[], wording: (text: string) => RefiningRow): Pair[] =>
    unseen(all)
      .filter(({ claim }) => unseen([{ text: claim }]).length > 0)
      .map(({ text, claim }) => [wording(text), row(claim, { target })])

  const snopes = snopesParaphrases(data)
  const posts = pairs(snopes.posts, (text) => row(text, { target }))
  const turkish = tweets.flatMap(({ text, about }) => (about ? { text, claim: about } : []))
  return [
    ...repeated(posts, SNOPES_POST_PASSES).flat(),
    ...pairs(turkish, (text) => byText.get(text) ?? row(text)),
    ...pairs([...sample(snopes.titles, SNOPES_TITLES), ...turkishAndArabicTitles(data)], (text) => row(text)),
  ]
}

/** The last stage's rows: wider in kind than those that the student saw. */
export function refiningData(data: DataFolder, sources: Sources): RefiningData {
  const rows = [...postRows(sources, data), ...writtenRows(sources.chatter, sources.unseen)]
  const named = [...new Set(rows)].filter(({ text }) => withRivalNames(text) !== text)
  return {
    teachers: TEACHERS,
    rows,
    paraphrases: paraphrases(sources, data, rows),
    swaps: sample(named, SWAPS).map((original) => [original, refiningRow(withRivalNames(original.text))]),
  }
}
