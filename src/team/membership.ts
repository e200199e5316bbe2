import * as z from "zod/mini"

import type { AssignmentFile } from "../core/campaign/exchange-files"
import type { Invitation } from "../core/campaign/invitation"
import { briefingSchema, joinReply, type Briefing } from "../core/campaign/protocol"
import { sha256 } from "../core/model/pack"
import { currentTeam, database, labelsWith, thisDevice, together, type Team } from "../labels/database"
import { shareEarlierLabels, store } from "../labels/save"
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
    await Promise.all([database.team, database.queue, database.outbox].map((table) => table.clear()))
  })
}

/** Sends all that this annotator has shared or taken back. A server that has it already counts none of it twice. */
export function sendEverything(): Promise<void> {
  return together(async () => {
    const team = await currentTeam()
    if (!team?.server) return
    const isTeams = ({ sharedAs }: { sharedAs: string | null }): boolean => sharedAs === team.annotator.id
    await database.outbox.clear()
    await database.outbox.bulkAdd(
      (await database.withdrawals.toArray()).filter(isTeams).map(({ key, change }) => ({ key, change })),
    )
    await store((await database.labels.toArray()).filter(isTeams))
  })
}

/** The same annotator, with a new invitation or a second assignment, goes on where they were. */
function enter(details: Pick<Team, "server" | "annotator" | "briefing">, withEarlier: boolean): Promise<void> {
  return together(async () => {
    const { annotator } = details
    const earlier = await currentTeam()
    const same = earlier?.annotator.id === annotator.id ? earlier : undefined
    if (earlier && !same) await leaveTeam()
    await database.device.put({ ...(await thisDevice()), annotator })
    const server = details.server ?? same?.server ?? null
    await database.team.put({
      name: "team",
      readVersion: same?.readVersion ?? null,
      erasureCursor: 0,
      ...details,
      server,
    })
    await sendEverything()
    if (withEarlier) await shareEarlierLabels(annotator.id)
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
  await enter({ server: { address, token }, annotator, briefing }, withEarlier)
}

export async function joinByFile(
  { annotator, briefing, erasures, rows }: AssignmentFile,
  withEarlier: boolean,
): Promise<void> {
  await enter({ server: null, annotator, briefing }, withEarlier)
  await adoptTasks(rows, annotator.id)
  await applyErasures(erasures, annotator.id)
}

/** The campaign's posts go from this device too; labels of posts that the user met themselves stay. */
export function forgetCampaign({ annotator }: Team): Promise<void> {
  return together(async () => {
    const campaigns = database.labels.filter(({ assigned, sharedAs }) => assigned && sharedAs === annotator.id)
    const keys = new Set(await campaigns.primaryKeys())
    await database.labels.bulkDelete([...keys])
    await database.drafts.filter(({ replaces = "" }) => keys.has(replaces)).delete()
    await leaveTeam()
  })
}

/** Has the server erase all of this annotator's work, and their alias. */
export async function withdrawWork(server: NonNullable<Team["server"]>): Promise<void> {
  // If the reply is lost, the next sync learns of the erasure, and must know that it was the volunteer's own wish.
  await database.team.update("team", { withdrawing: true })
  await post(server, "my/erasure", {}, z.object({}))
  await leaveTeam()
}
