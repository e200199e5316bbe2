import { LARGEST_REQUEST_BYTES, MOST_CHANGES_PER_REQUEST, queueReply, receiptSchema } from "../core/campaign/protocol"
import { messageOf } from "../core/errors"
import { currentTeam, database, together, type Team } from "../labels/database"
import { post, ServerRefusal } from "./api"
import { forgetCampaign, leaveTeam } from "./membership"
import { adoptTasks, applyErasures } from "./tasks"

type Server = NonNullable<Team["server"]>

const FIRST_PAUSE_MS = 1000
const LONGEST_PAUSE_MS = 600_000
/** With nothing to send, the server is still asked now and then what has been erased. */
const IDLE_PAUSE_MS = 3_600_000
/** A character takes up to three bytes. */
const CHARACTERS_PER_REQUEST = LARGEST_REQUEST_BYTES / 8

/** A reply can arrive after the user has left the team, and then changes nothing. */
function whileMember({ token }: Server, work: (team: Team) => Promise<unknown>): Promise<unknown> {
  return together(async () => {
    const team = await currentTeam()
    if (team?.server?.token === token) await work(team)
  })
}

/** An entry leaves the outbox only once the server has named it in a receipt. Returns whether any did. */
async function sendBatch(server: Server): Promise<boolean> {
  const waiting = await together(async () =>
    (await currentTeam())?.server?.token === server.token
      ? database.outbox.limit(MOST_CHANGES_PER_REQUEST).toArray()
      : [],
  )
  let characters = 0
  const batch = waiting.filter(
    ({ change }, at) => (characters += JSON.stringify(change).length) <= CHARACTERS_PER_REQUEST || at === 0,
  )
  if (batch.length === 0) return false

  const { received, refused } = await post(
    server,
    "my/changes",
    { changes: batch.map(({ change }) => change) },
    receiptSchema,
  )
  const refusals = new Map(refused.map(({ id, reason }) => [id, reason]))
  const answered = batch.filter(({ change: { id } }) => received.includes(id) || refusals.has(id))
  if (answered.length === 0) throw new Error("the server's receipt names none of the labels sent")
  await whileMember(server, async () => {
    await database.outbox.bulkDelete(answered.map(({ order }) => order))
    const labels = await database.labels.bulkGet(answered.map(({ key }) => key))
    await database.labels.bulkPut(
      labels.flatMap((label, at) => {
        // A label that was corrected meanwhile is still waiting.
        if (!label || label.judgment.id !== answered[at]?.change.id) return []
        const refusal = refusals.get(label.judgment.id)
        return { ...label, delivery: refusal ? "refused" : "received", refusal }
      }),
    )
  })
  return true
}

async function exchange(
  server: Server,
  { erasureCursor: erasuresAfter, annotator }: Team,
  lease: boolean,
): Promise<void> {
  while (await sendBatch(server));
  const { briefing, tasks, erasures } = await post(server, "my/queue", { lease, erasuresAfter }, queueReply)
  await applyErasures(erasures.digests, annotator.id)
  await whileMember(server, async (team) => {
    await database.team.put({ ...team, briefing, erasureCursor: erasures.cursor, backOff: undefined })
    await adoptTasks(tasks, annotator.id)
  })
}

async function noteFailure(team: Team, error: unknown): Promise<unknown> {
  const status = error instanceof ServerRefusal && error.status
  if (status === 410) return team.withdrawing ? leaveTeam() : forgetCampaign(team)
  if (status === 401) return database.team.put({ ...team, revoked: true, backOff: undefined })
  const failures = (team.backOff?.failures ?? 0) + 1
  // The jitter keeps a whole team from coming back in the same second.
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2)
  return database.team.put({ ...team, backOff: { failures, until: Date.now() + pause, cause: messageOf(error) } })
}

/** Sends the outbox, then fetches the queue. Returns when to run again, or null if there is no server to run for. */
export async function sync({ lease = false, now = false }): Promise<number | null> {
  const before = await currentTeam()
  if (!before?.server) return null
  const { server, backOff, revoked } = before
  const isDue = !revoked && (!backOff || backOff.until <= Date.now() || backOff.until > Date.now() + LONGEST_PAUSE_MS)
  if (now || isDue) {
    await exchange(server, before, lease).catch((error: unknown) =>
      whileMember(server, (team) => noteFailure(team, error)),
    )
  }
  const after = await currentTeam()
  return after?.server && !after.revoked ? (after.backOff?.until ?? Date.now() + IDLE_PAUSE_MS) : null
}
