import { randomUUID } from "node:crypto"

import { postAddress } from "../../src/core/posts/addresses"
import type { Cell } from "../../src/core/tables/spreadsheet"
import { splitsOf } from "./splits"
import type { StudiedItem, StudiedJudgment } from "../campaign/study"

/** A column is private unless it says otherwise, so that a new one cannot leak by oversight. */
export interface Column<Row> {
  name: string
  type: "STRING" | "INT32" | "DOUBLE" | "BOOLEAN"
  meaning: string
  value: (row: Row) => Cell
  public?: true
}

const bit = (answer: boolean | null): number | null => (answer === null ? null : Number(answer))

function column<Row>(name: string, type: Column<Row>["type"], meaning: string, value: (row: Row) => Cell): Column<Row> {
  return { name, type, meaning, value }
}
const open = <Row>(...parts: Parameters<typeof column<Row>>): Column<Row> => ({ ...column(...parts), public: true })

export function itemColumns(items: StudiedItem[]): Column<StudiedItem>[] {
  const [shared, kept] = [open<StudiedItem>, column<StudiedItem>]
  return [
    shared("id", "STRING", "The post's id", ({ post }) => post.id),
    shared("url", "STRING", "Its address, without the author's name", ({ post }) => postAddress(post.id)),
    kept("text", "STRING", "Its text", ({ post }) => post.text),
    kept("handle", "STRING", "Its author", ({ post }) => post.handle),
    shared("lang", "STRING", "Its language, as its source gave it", ({ post }) => post.lang),
    shared("translated", "BOOLEAN", "What was judged is X's translation", ({ post }) => post.translated),
    shared("truncated", "BOOLEAN", "What was judged is the start of a longer post", ({ post }) => post.truncated),
    shared("claim_id", "STRING", "The claim shown beside it", ({ claim }) => claim?.id ?? null),
    kept("claim", "STRING", "That claim's text", ({ claim }) => claim?.text ?? null),
    shared("publisher", "STRING", "Who checked that claim", ({ publisher }) => publisher),
    shared("label", "INT32", "1 if check-worthy, by ruling or else majority; empty on a tie", ({ label }) =>
      bit(label.checkWorthy),
    ),
    shared("graded", "DOUBLE", "The share of votes for check-worthy", ({ yes, votes }) => yes / votes),
    shared("yes_votes", "INT32", "Votes for check-worthy", ({ yes }) => yes),
    shared("votes", "INT32", "All votes on that question", ({ votes }) => votes),
    shared("relevant", "INT32", "1 if relevant to the claim, by ruling or else majority", ({ label }) =>
      bit(label.relevant),
    ),
    shared("relevant_votes", "INT32", "Votes for relevant", ({ relevantYes }) => relevantYes),
    shared("relevance_votes", "INT32", "All votes on that question", ({ relevanceVotes }) => relevanceVotes),
    shared("adjudicated", "BOOLEAN", "The researcher gave a ruling", ({ label }) => label.adjudicated),
    shared("volunteered", "BOOLEAN", "It was met while scrolling, not assigned", ({ volunteered }) => volunteered),
    shared(
      "score_visible",
      "BOOLEAN",
      "Some vote was cast with a model's score in view",
      ({ scoreVisible }) => scoreVisible,
    ),
    shared("group", "STRING", "The annotator group that it was for", ({ group }) => group),
    shared("split", "STRING", "train, dev or test", splitsOf(items)),
  ]
}

/** Drawn anew for each export, so that they tell neither who joined first nor who is who in another export. */
export function freshPseudonyms(judgments: StudiedJudgment[]): Map<number, string> {
  const lots = [...new Set(judgments.map(({ annotator }) => annotator.no))].map((no) => ({ no, lot: randomUUID() }))
  return new Map(lots.sort((a, b) => a.lot.localeCompare(b.lot)).map(({ no }, at) => [no, `annotator-${at + 1}`]))
}

export function judgmentColumns(nameOf: (row: StudiedJudgment) => string): Column<StudiedJudgment>[] {
  const [shared, kept] = [open<StudiedJudgment>, column<StudiedJudgment>]
  return [
    shared("id", "STRING", "The post's id", ({ judgment }) => judgment.post.id),
    shared("claim_id", "STRING", "The claim shown beside it", ({ judgment }) => judgment.claim?.id ?? null),
    shared("annotator", "STRING", "Who judged", nameOf),
    shared("relevant", "INT32", "1 if relevant to the claim", ({ judgment }) => bit(judgment.relevant)),
    shared("check_worthy", "INT32", "1 if check-worthy", ({ judgment }) => bit(judgment.checkWorthy)),
    kept("rationale", "STRING", "Why, in the annotator's words", ({ judgment }) => judgment.rationale),
    shared(
      "rationale_group",
      "STRING",
      "The researcher's name for that reason",
      ({ rationaleGroup }) => rationaleGroup,
    ),
    shared("score_visible", "BOOLEAN", "A model's score was in view", ({ judgment }) => judgment.scoreVisible),
    shared(
      "guideline_version",
      "INT32",
      "The guidelines that the annotator had read",
      ({ judgment }) => judgment.guidelineVersion,
    ),
    kept("skipped", "STRING", "Why the item was skipped", ({ judgment }) => judgment.skipped),
    kept("kind", "STRING", "item, volunteered, gold or practice", ({ item }) => item.kind),
    shared("group", "STRING", "The annotator group that the item was for", ({ item }) => item.group),
    shared("publisher", "STRING", "Who checked the claim", ({ item }) => item.publisher),
    kept("text", "STRING", "The post as the annotator saw it", ({ judgment }) => judgment.post.text),
    kept("seconds", "DOUBLE", "Time taken", ({ judgment }) => judgment.seconds),
    kept("made_at", "STRING", "When, by the annotator's clock", ({ judgment }) => judgment.createdAt),
    kept("judgment_id", "STRING", "The judgment's own id", ({ judgment }) => judgment.id),
  ]
}

/** The published layouts: each heading, and the item column that fills it. Extra columns come last. */
export const PUBLISHED_LAYOUTS = {
  trclaim: {
    tweet: "text",
    claim: "claim",
    relevance_judgment: "relevant",
    check_worthiness: "label",
    graded_check_wortiness: "yes_votes",
    votes: "votes",
    tweet_id: "id",
    tweet_url: "url",
    claim_id: "claim_id",
    score_visible: "score_visible",
    split: "split",
  },
  checkthat: {
    topic_id: "claim_id",
    tweet_id: "id",
    tweet_url: "url",
    tweet_text: "text",
    check_worthiness: "label",
    claim_id: "claim_id",
    score_visible: "score_visible",
    split: "split",
  },
}
