import { exchangeLines, readLabelsFile, type LabelsFile } from "../core/campaign/exchange-files"
import { itemOf } from "../core/judgments/judgment"
import { Lines } from "../core/tables/lines"
import { currentTeam, database, isShareable, stamp, thisDevice, together, type Label } from "./database"
import { enqueue } from "./save"

/** A backup has every label. A file for the team leaves out those kept local and those of protected posts. */
export async function labelsFile(purpose: "backup" | "team"): Promise<Blob> {
  const file = await together(async (): Promise<LabelsFile> => {
    const device = await thisDevice()
    // Either file can be handed to a researcher, who must then hear of later deletions.
    await database.device.put({ ...device, exportedUpTo: device.lastRevision })
    const labels = (await database.labels.toArray()).filter(
      (label) => purpose === "backup" || isShareable(label, device.annotator),
    )
    const rows = [
      ...(await database.withdrawals.toArray()).map((change) => ({ change })),
      ...labels.map(({ judgment, keepLocal, assignedTo }) => ({
        change: judgment,
        ...(keepLocal && { keepLocal }),
        ...(assignedTo && { assignedTo }),
      })),
    ]
    return { annotator: device.annotator, rows }
  })
  return new Blob(exchangeLines("labels", file), { type: "application/x-ndjson" })
}

/** Merges a file of labels with those here: for each item, the later one holds. Returns how many were new. */
export async function importLabels(file: Blob): Promise<number> {
  const { annotator, rows } = await readLabelsFile(new Lines(file.stream()))
  return together(async () => {
    const [team, device, known] = await Promise.all([currentTeam(), thisDevice(), database.labels.toArray()])
    const revisions = new Map(known.map(({ key, judgment }) => [key, judgment.revision]))
    const withdrawn = new Map((await database.withdrawals.toArray()).map(({ item, revision }) => [item, revision]))
    const lastRevision = rows.reduce((last, { change }) => Math.max(last, change.revision), device.lastRevision)
    // A new device becomes the file's annotator, so that a team still counts one person once.
    const owner = team || known.length > 0 ? device.annotator : annotator
    await database.device.put({ ...device, annotator: owner, lastRevision, exportedUpTo: lastRevision })

    const added = new Map<string, Label>()
    for (const { change, keepLocal = false, assignedTo = null } of rows) {
      const key = itemOf(change)
      if (change.revision <= (revisions.get(key) ?? 0)) continue
      if (change.type === "withdrawal") {
        if (!revisions.has(key) && !withdrawn.has(key) && owner.id === annotator.id)
          await database.withdrawals.put(change)
        continue
      }
      // A label that was deleted here comes back as a new judgment, since the team has been told to drop the old.
      const judgment = change.revision <= (withdrawn.get(key) ?? 0) ? { ...change, ...(await stamp()) } : change
      const local = keepLocal || judgment.post.visibility === "protected"
      revisions.set(key, change.revision)
      added.set(key, { key, judgment, keepLocal: local, delivery: "local", since: judgment.revision, assignedTo })
    }
    const labels = [...added.values()]
    const wasSent = new Set(known.flatMap(({ key, delivery }) => (delivery === "local" ? [] : key)))
    // Only labels that the team had, or that it assigned, go out unasked.
    const sent = (label: Label): boolean =>
      Boolean(team?.server) &&
      owner.id === annotator.id &&
      isShareable(label, owner) &&
      (label.assignedTo !== null || wasSent.has(label.key) || withdrawn.has(label.key))
    await database.labels.bulkPut(labels.filter((label) => !sent(label)))
    await enqueue(labels.filter(sent))
    await database.queue.bulkDelete((await database.queue.toCollection().primaryKeys()).filter((key) => added.has(key)))
    return labels.length
  })
}
