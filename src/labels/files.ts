import { exchangeLines, readOwnLabels, type LabelsFile } from "../core/campaign/exchange-files"
import { itemOf } from "../core/judgments/judgment"
import { Lines } from "../core/tables/lines"
import { currentTeam, database, stamp, thisDevice, together, type Label } from "./database"
import { shareEarlierLabels, store } from "./save"

async function everything(): Promise<LabelsFile> {
  const rows = [
    ...(await database.withdrawals.toArray()).map(({ change, sharedAs }) => ({ change, sharedAs })),
    ...(await database.labels.toArray()).map(({ judgment, sharedAs, keepLocal, assigned }) => ({
      change: judgment,
      ...(sharedAs && { sharedAs }),
      ...(keepLocal && { keepLocal }),
      ...(assigned && { assigned }),
    })),
  ]
  return { annotator: (await thisDevice()).annotator, rows }
}

const asBlob = (lines: string[]): Blob => new Blob(lines, { type: "application/x-ndjson" })

export async function backupFile(): Promise<Blob> {
  return asBlob(exchangeLines("backup", await together(everything)))
}

/** In a team, this is what its server would get. With none, it shares every label that is not kept local. */
export async function teamFile(): Promise<Blob> {
  const { annotator, rows } = await together(async () => {
    const device = await thisDevice()
    await database.device.put(device)
    if (!(await currentTeam())) await shareEarlierLabels(device.annotator.id)
    return everything()
  })
  return asBlob(exchangeLines("labels", { annotator, rows: rows.filter(({ sharedAs }) => sharedAs === annotator.id) }))
}

/** For each item the later label holds. Another annotator's labels replace none, and are never passed on. */
export async function importLabels(file: Blob): Promise<number> {
  const { annotator, rows } = await readOwnLabels(new Lines(file.stream()))
  return together(async () => {
    const [team, device, known] = await Promise.all([currentTeam(), thisDevice(), database.labels.toArray()])
    const revisions = new Map(known.map(({ key, judgment }) => [key, judgment.revision]))
    const withdrawn = new Map((await database.withdrawals.toArray()).map(({ key, change }) => [key, change.revision]))
    const lastRevision = rows.reduce((last, { change }) => Math.max(last, change.revision), device.lastRevision)
    // An unused device becomes the file's annotator, so that a team still counts one person once.
    const owner = team || known.length > 0 ? device.annotator : annotator
    const isOwn = owner.id === annotator.id
    await database.device.put({ ...device, annotator: owner, lastRevision })

    const added = new Map<string, Label>()
    for (const { change, sharedAs, keepLocal, assigned = false } of rows) {
      const key = itemOf(change)
      if (revisions.has(key) && (!isOwn || change.revision <= (revisions.get(key) ?? 0))) continue
      if (change.type === "withdrawal") {
        if (isOwn && sharedAs && !revisions.has(key) && !withdrawn.has(key))
          await database.withdrawals.put({ key, change, sharedAs })
        continue
      }
      // A label that was deleted here comes back as a new judgment, since the team has been told to drop the old.
      const judgment = change.revision <= (withdrawn.get(key) ?? 0) ? { ...change, ...(await stamp()) } : change
      const local = !isOwn || keepLocal === true || judgment.post.visibility === "protected"
      revisions.set(key, change.revision)
      added.set(key, {
        key,
        judgment,
        keepLocal: local,
        delivery: "local",
        sharedAs: local ? null : (sharedAs ?? null),
        assigned,
      })
    }
    await store([...added.values()])
    const queued = await database.queue.toCollection().primaryKeys()
    await database.queue.bulkDelete(queued.filter((key) => added.get(key)?.sharedAs === owner.id))
    return added.size
  })
}
