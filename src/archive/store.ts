import { Dexie, type EntityTable, type Table } from "dexie"

import type { Claim } from "../core/claims/claim"

export interface Archive {
  id: number
  name: string
  count: number
  /** When its claims were last read. */
  updatedAt: number
  /** Where a subscription is fetched from. */
  url?: string
  /** When a subscription was last tried, and why that failed. */
  triedAt?: number
  fault?: string
}

/** Claims are stored many to a record: IndexedDB's cost is mostly per record. */
interface Block {
  archiveId: number
  start: number
  claims: Claim[]
}

/** Embeddings are known by their text's key, so that they outlive an update of their archive. */
export interface VectorBatch {
  id?: number
  packId: string
  keys: string[]
  vectors: Int8Array
}

const BLOCK_SIZE = 500

export const archiveStore = new Dexie("kalbur-archives") as Dexie & {
  archives: EntityTable<Archive, "id">
  blocks: Table<Block, [number, number]>
  vectors: Table<VectorBatch, number>
}
archiveStore.version(1).stores({ archives: "++id", blocks: "[archiveId+start]", vectors: "++id" })

const { archives, blocks } = archiveStore
const CHANGES = "archives"
const changes = new BroadcastChannel(CHANGES)
const announce = (): void => changes.postMessage(null)

export function onArchivesChanged(listener: () => void): void {
  new BroadcastChannel(CHANGES).onmessage = listener
}

const blocksOf = (id: number): ReturnType<typeof blocks.toCollection> =>
  blocks.where("[archiveId+start]").between([id, 0], [id, Infinity])

export async function* claimsOf({ id, count }: Archive): AsyncGenerator<Claim[]> {
  for (let start = 0; start < count; start += BLOCK_SIZE) yield (await blocks.get([id, start]))?.claims ?? []
}

/** Stores a new archive or replaces a subscription's claims, wholly or not at all. */
export async function saveArchive(
  source: Pick<Archive, "name" | "url"> & { id?: number },
  claims: Claim[],
): Promise<void> {
  await archiveStore.transaction("rw", archives, blocks, async () => {
    // The user may have removed a subscription while it was being fetched.
    if (source.id !== undefined && !(await archives.get(source.id))) return
    const now = Date.now()
    const archiveId = await archives.put({ ...source, count: claims.length, updatedAt: now, triedAt: now })
    await blocksOf(archiveId).delete()
    const starts = Array.from({ length: Math.ceil(claims.length / BLOCK_SIZE) }, (_, at) => at * BLOCK_SIZE)
    await blocks.bulkAdd(starts.map((start) => ({ archiveId, start, claims: claims.slice(start, start + BLOCK_SIZE) })))
  })
  announce()
}

export async function removeArchive(id: number): Promise<void> {
  await archiveStore.transaction("rw", archives, blocks, async () => {
    await archives.delete(id)
    await blocksOf(id).delete()
  })
  announce()
}
