import * as z from "zod/mini"

import type { AssignmentFile } from "../core/campaign/exchange-files"
import type { Invitation } from "../core/campaign/invitation"
import { briefingSchema, joinReply, type Briefing } from "../core/campaign/protocol"
import { sha256 } from "../core/model/pack"
import { currentTeam, database, isShareable, labelsWith, thisDevice, together, type Team } from "../labels/database"
import { enqueue } from "../labels/save"
import { post } from "./api"
import { adoptTasks, applyErasures } from "./tasks"

/** Sends the invitation's code and nothing else. */
export function readInvitation({ server, code }: Invitation): Promise<Briefing> {
  return post({ address: server }, "invitation", { code }, briefingSchema)
}

/** Labels stay on this device, as its own. The campaign's unanswered items go. */
export function leaveTeam(): Promise<void> {
  return together(async () => {
    for (const delivery of ["waiting", "received", "refused"] as const)
      await labelsWith(delivery).modify({ delivery: "local" })
    await database.drafts.bulkDelete(await database.queue.toCollection().primaryKeys())
    await Promise.all(
      [database.team, database.queue, database.outbox, database.withdrawals].map((table) => table.clear()),
    )
    await database.device.update("device", { exportedUpTo: 0 })
  })
}

/** For the same annotator, as after a new invitation or a second assignment, what was waiting still is. */
async function enter(details: Pick<Team, "server" | "annotator" | "briefing">): Promise<void> {
  const earlier = await currentTeam()
  const same = earlier?.annotator.id === details.annotator.id ? earlier : undefined
  if (earlier && !same) await leaveTeam()
  await database.device.put({ ...(await thisDevice()), annotator: details.annotator })
  const server = details.server ?? same?.server ?? null
  await database.team.put({
    name: "team",
    readVersion: same?.readVersion ?? null,
    erasureCursor: 0,
    ...details,
    server,
  })
}

/** The same for every try at one invitation from this device, so that a join whose reply was lost can be repeated. */
function tokenFor(code: string): Promise<string> {
  const secret = localStorage.getItem("join-secret") ?? crypto.randomUUID()
  localStorage.setItem("join-secret", secret)
  return sha256(new TextEncoder().encode(`${secret} ${code}`))
}

export async function joinServer(
  { server: address, code }: Invitation,
  alias: string,
  withEarlier: boolean,
): Promise<void> {
  const token = await tokenFor(code)
  const { annotator, briefing } = await post({ address }, "join", { code, token, alias }, joinReply)
  await together(async () => {
    await enter({ server: { address, token }, annotator, briefing })
    const unsent = await labelsWith("local").toArray()
    await enqueue(unsent.filter((label) => isShareable(label, annotator) && (withEarlier || label.assignedTo !== null)))
  })
}

export async function joinByFile({ annotator, briefing, erasures, rows }: AssignmentFile): Promise<void> {
  await together(async () => {
    await enter({ server: null, annotator, briefing })
    await adoptTasks(rows)
  })
  await applyErasures(erasures)
}

/** For a server that was restored from a backup. */
export function sendEverythingAgain(): Promise<void> {
  return together(async () => {
    await database.outbox.bulkAdd(
      (await database.withdrawals.toArray()).map((change) => ({ key: change.item, change })),
    )
    await enqueue(await labelsWith("received").toArray())
  })
}

/** The campaign's posts go from this device too; labels of posts that the user met themselves stay. */
export function forgetCampaign({ annotator }: Team): Promise<void> {
  return together(async () => {
    await database.labels.filter(({ assignedTo }) => assignedTo === annotator.id).delete()
    await database.drafts.filter(({ replaces }) => replaces !== undefined).delete()
    await leaveTeam()
  })
}

/** Has the server erase all of this annotator's work, and their alias. */
export async function withdrawWork(server: NonNullable<Team["server"]>): Promise<void> {
  await post(server, "my/erasure", {}, z.object({}))
  await leaveTeam()
}
