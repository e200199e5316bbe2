import { groupBy } from "../group-by"
import { fleissKappa, interval, krippendorffAlpha, type VotePattern } from "./coefficients"

/** The votes on one item or, with `items` above 1, on that many that are alike. */
export interface Tally extends VotePattern {
  relevantYes: number
  relevanceVotes: number
  /** The majority's answer. TrClaim-19 publishes this without the votes behind it. */
  relevant: boolean | null
  group: string | null
  publisher: string | null
}

export interface Coefficients {
  fleissKappa: number | null
  krippendorffAlpha: number | null
  kappaInterval: [number, number] | null
  alphaInterval: [number, number] | null
  /** Items with two votes or more: the coefficients rest on these. */
  comparedItems: number
  unanimous: number
}

export interface DistributionRow {
  relevant: boolean | null
  /** Check-worthy votes out of all, as "2/3". */
  ratio: string
  items: number
  byPublisher: Record<string, number>
}

export interface Agreement {
  items: number
  judgments: number
  checkWorthiness: Coefficients & { checkWorthy: number; tied: number; graded: Record<string, number> }
  relevance: Coefficients & { relevant: number }
  groups: { group: string; items: number; checkWorthiness: Coefficients; relevance: Coefficients }[]
  /** Table 2 of the TrClaim-19 paper. */
  distribution: DistributionRow[]
  /** Fact-checkers chose to check each claim, so a relevant post that most call not check-worthy disagrees with them. */
  experts: { relevant: number; notCheckWorthy: number; disagreement: number | null }
}

/** Null on a tie. */
export function majority(yes: number, votes: number): boolean | null {
  return 2 * yes === votes ? null : 2 * yes > votes
}

const countOf = (patterns: readonly VotePattern[]): number => patterns.reduce((sum, { items }) => sum + items, 0)
const ratioOf = ({ yes, votes }: VotePattern): string => `${yes}/${votes}`

/** Rows with no key are left out. */
function groupedBy<T>(rows: readonly T[], keyOf: (row: T) => string | null): [string, [T, ...T[]]][] {
  return [...groupBy(rows, keyOf)].flatMap(([key, members]) => (key === null ? [] : [[key, members]]))
}

function countsBy(tallies: readonly Tally[], keyOf: (tally: Tally) => string | null): Record<string, number> {
  return Object.fromEntries(groupedBy(tallies, keyOf).map(([key, members]) => [key, countOf(members)]))
}

function coefficients(all: readonly VotePattern[]): Coefficients {
  const patterns = groupedBy(all, (pattern) => (pattern.votes < 2 ? null : ratioOf(pattern)))
    .map(([, alike]) => ({ ...alike[0], items: countOf(alike) }))
    .sort((a, b) => a.votes - b.votes || a.yes - b.yes)
  return {
    fleissKappa: fleissKappa(patterns),
    krippendorffAlpha: krippendorffAlpha(patterns),
    kappaInterval: interval(fleissKappa, patterns),
    alphaInterval: interval(krippendorffAlpha, patterns),
    comparedItems: countOf(patterns),
    unanimous: countOf(patterns.filter(({ yes, votes }) => yes === 0 || yes === votes)),
  }
}

function relevanceCoefficients(tallies: readonly Tally[]): Coefficients {
  return coefficients(
    tallies.map(({ relevantYes, relevanceVotes, items }) => ({ yes: relevantYes, votes: relevanceVotes, items })),
  )
}

export function analyse(all: readonly Tally[]): Agreement {
  const tallies = all.filter(({ votes }) => votes > 0).sort((a, b) => a.votes - b.votes || a.yes - b.yes)
  const withMajority = (rows: Tally[], answer: boolean | null): number =>
    countOf(rows.filter(({ yes, votes }) => majority(yes, votes) === answer))
  const relevant = tallies.filter((tally) => tally.relevant)
  const [relevantItems, notCheckWorthy] = [countOf(relevant), withMajority(relevant, false)]
  return {
    items: countOf(tallies),
    judgments: tallies.reduce((sum, { votes, items }) => sum + votes * items, 0),
    checkWorthiness: {
      ...coefficients(tallies),
      checkWorthy: withMajority(tallies, true),
      tied: withMajority(tallies, null),
      graded: countsBy(tallies, ratioOf),
    },
    relevance: { ...relevanceCoefficients(tallies), relevant: relevantItems },
    groups: groupedBy(tallies, ({ group }) => group)
      .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
      .map(([group, members]) => ({
        group,
        items: countOf(members),
        checkWorthiness: coefficients(members),
        relevance: relevanceCoefficients(members),
      })),
    distribution: [true, false, null].flatMap((answer) =>
      groupedBy(tallies, (tally) => (tally.relevant === answer ? ratioOf(tally) : null)).map(([ratio, members]) => ({
        relevant: answer,
        ratio,
        items: countOf(members),
        byPublisher: countsBy(members, ({ publisher }) => publisher),
      })),
    ),
    experts: {
      relevant: relevantItems,
      notCheckWorthy,
      disagreement: relevantItems ? notCheckWorthy / relevantItems : null,
    },
  }
}
