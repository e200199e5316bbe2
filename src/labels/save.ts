import { itemKey, type Judgment, type Withdrawal } from "../core/judgments/judgment"
import { currentTeam, database, isShareable, stamp, thisDevice, together, type Draft, type Label } from "./database"
import { draftOfLabel, isForTask } from "./drafts"

/** Tells the team to drop a label, if it can have reached them. One that never left is not mentioned. */
async function withdraw(label: Label, undo: boolean): Promise<void> {
  const { key, delivery, keepLocal, since } = label
  await database.outbox
    .where({ key })
    .filter(({ change }) => change.type === "judgment")
    .delete()
  if (keepLocal || (delivery === "local" && since > (await thisDevice()).exportedUpTo)) return
  const change: Withdrawal = { type: "withdrawal", ...(await stamp()), item: key, undo }
  await database.withdrawals.put(change)
  if (delivery !== "local") await database.outbox.add({ key, change })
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
    const assignedTo = team && (queued || isForTask(draft)) ? team.annotator.id : (earlier?.assignedTo ?? null)
    const since = earlier && !earlier.keepLocal ? earlier.since : judgment.revision
    const label: Label = {
      key,
      judgment,
      keepLocal,
      delivery: "local",
      since,
      assignedTo,
      practice: queued?.task.practice,
    }
    if (team?.server && isShareable(label, team.annotator)) {
      label.delivery = "waiting"
      await database.outbox.add({ key, change: judgment })
    }
    await Promise.all([
      database.labels.put(label),
      database.queue.delete(key),
      database.drafts.bulkDelete([draft.key, key]),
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
      .filter(({ assignedTo }) => assignedTo === id)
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

/** Puts labels in the outbox, whether or not they were sent before: the server counts none twice. */
export async function enqueue(labels: Label[]): Promise<void> {
  await database.labels.bulkPut(labels.map((label) => ({ ...label, delivery: "waiting" })))
  await database.outbox.bulkAdd(labels.map(({ key, judgment }) => ({ key, change: judgment })))
}
