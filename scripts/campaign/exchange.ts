import { mkdir, writeFile } from "node:fs/promises"
import { join } from "node:path"

import { exchangeLines, readLabelsFile } from "../../src/core/campaign/exchange-files"
import { erasureKey } from "../../src/core/judgments/judgment"
import { readWhole } from "../tables/read-whole"
import { enrol, memberNamed } from "./annotators"
import { digestOf, type Campaign } from "./campaign"
import { erasuresAfter, wasErased } from "./erasure"
import { leaseChecks, leaseItems, leaseTerm, reclaimExpired, tasksOf } from "./leases"
import { receive } from "./receive"
import { briefingOf } from "./settings"

export interface AssignOptions {
  out: string
  days: number
  group?: string
}

export interface Assigned {
  annotator: string
  items: number
  file: string
}

/** Deals the open items round the annotators, and writes each a file of all that they hold. */
export async function assign(
  campaign: Campaign,
  aliases: string[],
  { out, days, group }: AssignOptions,
): Promise<Assigned[]> {
  await mkdir(out, { recursive: true, mode: 0o700 })
  const members = campaign.together(() => {
    reclaimExpired(campaign)
    const term = leaseTerm(campaign, days * 24)
    const all = aliases.map((alias) => memberNamed(campaign, alias) ?? enrol(campaign, { alias, group }))
    const revoked = all.find((member) => member.revoked)
    if (revoked) throw new Error(`${revoked.alias} was revoked, and can be assigned nothing`)
    for (let hands = all; hands.length > 0;) hands = hands.filter((member) => leaseItems(campaign, member, 1, term))
    for (const member of all) leaseChecks(campaign, member, term)
    return all
  })
  const [briefing, { digests: erasures }] = [briefingOf(campaign), erasuresAfter(campaign, 0)]
  return Promise.all(
    members.map(async (member) => {
      const { id, alias, no } = member
      const rows = tasksOf(campaign, member)
      const file = join(out, `assignment-${no}-${alias.replace(/[^\p{L}\p{N}]+/gu, "_")}.jsonl`)
      const lines = exchangeLines("assignment", { annotator: { id, alias }, briefing, erasures, rows })
      await writeFile(file, lines, { mode: 0o600 })
      return { annotator: alias, items: rows.length, file }
    }),
  )
}

export interface Received {
  file: string
  annotator: string
  received: number
  refused: number
}

/** Takes a volunteer's file of labels exactly as the server takes their requests. */
export async function receiveFile(campaign: Campaign, file: string): Promise<Received> {
  const { annotator, rows } = await readWhole(file, readLabelsFile)
  if (wasErased(campaign, digestOf(erasureKey("annotator", annotator.id))))
    throw new Error(`${file}: its annotator was erased`)
  // Only the campaign that dealt the items knows which are gold or practice, and each one's group.
  if (rows.some(({ assigned }) => assigned) && !memberNamed(campaign, annotator.id)) {
    throw new Error(
      `${file}: it answers assigned items; take it into the campaign that assigned them, with kalbur campaign receive`,
    )
  }
  const member = enrol(campaign, annotator)
  if (member.revoked) throw new Error(`${file}: its annotator, ${member.alias}, was revoked`)
  const { received, refused } = receive(
    campaign,
    member,
    rows.map(({ change }) => change),
  )
  for (const reason of new Set(refused.map((refusal) => refusal.reason)))
    console.error(`${file}: some labels were refused: ${reason}`)
  return { file, annotator: member.alias, received: received.length, refused: refused.length }
}
