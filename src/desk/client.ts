import type { ArchiveMatch } from "../archive/archive-index"
import type { MatchOptions } from "../core/matching/matcher"
import { askHost } from "../messaging/messages"
import type { DeskReply, JobData, JobName, JobValue } from "./protocol"

/** Has the desk's worker do a job. */
export async function deskJob<Name extends JobName>(name: Name, data: JobData<Name>): Promise<JobValue<Name>> {
  const reply = (await askHost("desk", { name, data })) as DeskReply<Name> | undefined
  if (!reply || "fault" in reply) throw new Error(reply?.fault ?? "Kalbur's background page does not answer")
  return reply.value
}

/** The imported claims that a text is most like, best first. Without `minScore`, only those that pass as a match. */
export function matchClaims(text: string, options: MatchOptions): Promise<ArchiveMatch[]> {
  return deskJob("match", { text, ...options })
}
