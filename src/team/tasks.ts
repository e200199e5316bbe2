import type { Task } from "../core/campaign/protocol"
import { erasureKeysOf, itemKey, type SeenPost } from "../core/judgments/judgment"
import { sha256 } from "../core/model/pack"
import { database, together } from "../labels/database"

/** Makes the queue what the campaign says, less what is done here. Known items keep their place, and begun ones stay. */
export function adoptTasks(tasks: Task[], annotatorId: string): Promise<void> {
  return together(async () => {
    const offered = new Map(tasks.map((task) => [itemKey(task), task]))
    const queued = await database.queue.orderBy("position").toArray()
    const begun = new Set(await database.drafts.toCollection().primaryKeys())
    await database.queue.bulkDelete(queued.map(({ key }) => key).filter((key) => !offered.has(key) && !begun.has(key)))

    for (const { key } of queued) offered.delete(key)
    const keys = [...offered.keys()]
    const [labels, withdrawals] = await Promise.all([database.labels.bulkGet(keys), database.withdrawals.bulkGet(keys)])
    const isOpen = (at: number): boolean =>
      labels[at]?.sharedAs !== annotatorId && (withdrawals[at]?.sharedAs !== annotatorId || withdrawals[at].change.undo)
    const next = Math.max(queued.at(-1)?.position ?? 0, 0) + 1
    await database.queue.bulkPut(
      [...offered].map(([key, task], at) => ({ key, task, position: next + at })).filter((_, at) => isOpen(at)),
    )
  })
}

/** Removes what the researcher has erased. Labels that the team never had stay. */
export async function applyErasures(digests: string[], annotatorId: string): Promise<void> {
  if (digests.length === 0) return
  const erased = new Set(digests)
  async function erasedKeys(rows: { key: string; post: SeenPost }[]): Promise<string[]> {
    const hits = await Promise.all(
      rows.map(async ({ post }) => {
        const own = await Promise.all(erasureKeysOf(post).map((key) => sha256(new TextEncoder().encode(key))))
        return own.some((digest) => erased.has(digest))
      }),
    )
    return rows.filter((_, at) => hits[at]).map(({ key }) => key)
  }
  const shared = (await database.labels.toArray()).filter(({ sharedAs }) => sharedAs === annotatorId)
  const labels = await erasedKeys(shared.map(({ key, judgment: { post } }) => ({ key, post })))
  const queue = await erasedKeys((await database.queue.toArray()).map(({ key, task: { post } }) => ({ key, post })))
  const drafts = await erasedKeys((await database.drafts.toArray()).filter(({ keepLocal }) => !keepLocal))
  await together(async () => {
    await Promise.all([
      database.labels.bulkDelete(labels),
      database.queue.bulkDelete(queue),
      database.drafts.bulkDelete(drafts),
    ])
    await database.outbox.where("key").anyOf(labels).delete()
  })
}
