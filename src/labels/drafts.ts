import type { Task } from "../core/campaign/protocol"
import { itemKey, LONGEST_TEXT, type Subject } from "../core/judgments/judgment"
import type { PointedPost } from "../timeline/pointed-post"
import { database, type Draft, type Label } from "./database"

const SCROLLED = "scrolled\t"

function blank(key: string, { post, claim }: Subject): Draft {
  const answer = { relevant: null, checkWorthy: null, rationale: "", skipped: null, scoreVisible: false, seconds: 0 }
  return { key, post, claim, ...answer, keepLocal: post.visibility === "protected" }
}

export function draftOfLabel({ key, judgment, keepLocal }: Label, draftKey = `edited\t${key}`): Draft {
  const { post, claim, relevant, checkWorthy, rationale, scoreVisible, seconds } = judgment
  return {
    key: draftKey,
    post,
    claim,
    relevant,
    checkWorthy,
    rationale,
    skipped: null,
    scoreVisible,
    seconds,
    keepLocal,
    replaces: key,
  }
}

export async function draftForEditing(label: Label): Promise<Draft> {
  const fresh = draftOfLabel(label)
  return (await database.drafts.get(fresh.key)) ?? fresh
}

export const isForTask = (draft: Draft): boolean => draft.key === itemKey(draft)

export async function draftForTask(task: Task): Promise<Draft> {
  return (await database.drafts.get(itemKey(task))) ?? blank(itemKey(task), task)
}

export function blankDraftForPost({ post, scoreVisible }: PointedPost): Draft {
  return {
    ...blank(SCROLLED + post.id, { post: { ...post, text: post.text.slice(0, LONGEST_TEXT) }, claim: null }),
    scoreVisible,
  }
}

/** The unfinished draft for a post or else its earlier label, on the post as it is shown now. */
export async function earlierDraftForPost(pointed: PointedPost): Promise<Draft | undefined> {
  const { key, post, keepLocal, scoreVisible } = blankDraftForPost(pointed)
  const label = await database.labels
    .where("key")
    .startsWith(`${post.id}\t`)
    .filter(({ assigned }) => !assigned)
    .first()
  const earlier = (await database.drafts.get(key)) ?? (label && draftOfLabel(label, key))
  return (
    earlier && {
      ...earlier,
      post,
      keepLocal: keepLocal || earlier.keepLocal,
      scoreVisible: scoreVisible || earlier.scoreVisible,
    }
  )
}

export function unfinishedDrafts(): Promise<Draft[]> {
  return database.drafts.where("key").startsWith(SCROLLED).toArray()
}
