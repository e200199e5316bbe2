import type { ArchiveMatch, IndexProgress } from "../archive/archive-index"
import type { DeskPost } from "../core/desk/story"
import type { MatchOptions } from "../core/matching/matcher"

/** What the desk's worker does for the host and, through it, for extension pages. */
export interface DeskJobs {
  record(post: DeskPost): Promise<void>
  match(query: MatchOptions & { text: string }): Promise<ArchiveMatch[]>
  progress(nothing: null): Promise<IndexProgress & { fault?: string }>
  language(text: string): Promise<string | null>
}

export type JobName = keyof DeskJobs
export type JobData<Name extends JobName> = Parameters<DeskJobs[Name]>[0]
export type JobValue<Name extends JobName> = Awaited<ReturnType<DeskJobs[Name]>>

export interface DeskCall<Name extends JobName = JobName> {
  name: Name
  data: JobData<Name>
}

export type DeskReply<Name extends JobName = JobName> = { value: JobValue<Name> } | { fault: string }

/** From the worker to the host: a reply, or word that it has had nothing to do for a while. */
export type DeskWorkerMessage = { id: number; reply: DeskReply } | "idle"
