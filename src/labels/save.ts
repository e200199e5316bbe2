import type { Collection } from "dexie"

import { itemKey, type Judgment, type Withdrawal } from "../core/judgments/judgment"
import { currentTeam, database, labelsWith, stamp, together, type Draft, type Label } from "./database"
import { draftOfLabel, isForTask } from "./drafts"

/** Tells the team to drop a label, if it was shared. One that never was is not mentioned. */
async function withdraw({ key, sharedAs }: Label, undo: boolean): Promise<void> {
  if (!sharedAs) return
  await database.outbox
    .where({ key })
    .filter(({ change }) => change.type === "judgment")
    .delete()
  const change: Withdrawal = { type: "withdrawal", ...(await stamp()), item: key, undo }
  await database.withdrawals.put({ key, change, sharedAs })
  const team = await currentTeam()
  if (team?.server && team.annotator.id === sharedAs) await database.outbox.add({ key, change })
}

async function remove(label: Label, undo = false): Promise<void> {
  await withdraw(label, undo)
  await database.labels.delete(label.key)
  await database.drafts.delete(draftOfLabel(label).key)
}

/** Stores the judgment and its outbox entry in one transaction: both or neither. */
export function saveDraft(draft: Draft): Promise<void> {
  const { post, claim, skipped, scoreVisible, seconds } = draft
  const key = itemKey(draft)
  const keepLocal = draft.keepLocal || post.visibility === "protected"
  return together(async () => {
    const [team, queued, earlier] = await Promise.all([
      currentTeam(),
      database.queue.get(key),
      database.labels.get(key),
    ])
    const replaced =
      draft.replaces !== undefined && draft.replaces !== key && (await database.labels.get(draft.replaces))
    if (replaced) await remove(replaced)
    if (earlier && keepLocal) await withdraw(earlier, false)

    const judgment: Judgment = {
      type: "judgment",
      ...(await stamp()),
      post,
      claim,
      relevant: claim && !skipped ? draft.relevant : null,
      checkWorthy: skipped ? null : draft.checkWorthy,
      rationale: skipped ? "" : draft.rationale.trim(),
      skipped,
      guidelineVersion: team?.readVersion || null,
      scoreVisible,
      seconds: Math.round(seconds * 10) / 10,
      createdAt: new Date().toISOString(),
    }
    const fromQueue = queued !== undefined || isForTask(draft)
    const assigned = fromQueue || earlier?.assigned === true
    const sharer = assigned && !fromQueue ? undefined : team?.annotator.id
    const sharedAs = keepLocal ? null : (sharer ?? earlier?.sharedAs ?? null)
    const label: Label = {
      key,
      judgment,
      keepLocal,
      delivery: "local",
      sharedAs,
      assigned,
      practice: queued?.task.practice,
    }
    await store([label])
    await Promise.all([
      database.queue.delete(key),
      database.drafts.bulkDelete([draft.key, key, draftOfLabel(label).key]),
    ])
  })
}

export function deleteLabel(key: string): Promise<void> {
  return together(async () => {
    const label = await database.labels.get(key)
    if (label) await remove(label)
  })
}

/** Takes back the latest answer from the queue, and puts its item first again, with that answer as its draft. */
export function undoLatest(): Promise<void> {
  return together(async () => {
    const id = (await currentTeam())?.annotator.id
    const label = await database.labels
      .orderBy("judgment.revision")
      .reverse()
      .filter(({ assigned, sharedAs }) => assigned && sharedAs === id)
      .first()
    if (!label) return
    await remove(label, true)
    const { key, judgment, practice } = label
    const first = await database.queue.orderBy("position").first()
    const task = { post: judgment.post, claim: judgment.claim, practice }
    await database.queue.put({ key, position: Math.min(first?.position ?? 0, 0) - 1, task })
    await database.drafts.put(draftOfLabel(label, key))
  })
}

/** Stores labels, and puts those that are the present server's in the outbox. It counts none twice. */
export async function store(labels: Label[]): Promise<void> {
  const team = await currentTeam()
  const isSent = ({ sharedAs }: Label): boolean => Boolean(team?.server) && sharedAs === team?.annotator.id
  await database.labels.bulkPut(labels.map((label) => ({ ...label, delivery: isSent(label) ? "waiting" : "local" })))
  await database.outbox.bulkAdd(labels.filter(isSent).map(({ key, judgment }) => ({ key, change: judgment })))
}

/** The user's own labels of posts that they met, which this annotator has not shared and may. */
export function unshared(annotatorId?: string): Collection<Label, string> {
  return labelsWith("local").filter(
    ({ keepLocal, assigned, sharedAs }) => !keepLocal && !assigned && sharedAs !== annotatorId,
  )
}

export async function shareEarlierLabels(annotatorId: string): Promise<void> {
  await store((await unshared(annotatorId).toArray()).map((label) => ({ ...label, sharedAs: annotatorId })))
}
