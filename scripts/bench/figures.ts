import { mkdtemp, rm } from "node:fs/promises"
import { tmpdir } from "node:os"
import { join } from "node:path"

/** The same figures, each to two decimals. */
export function rounded<Figures extends object>(figures: Figures): Figures {
  const round = (_: string, value: unknown): unknown => (typeof value === "number" ? Number(value.toFixed(2)) : value)
  return JSON.parse(JSON.stringify(figures, round)) as Figures
}

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "kalbur-bench-"))
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }))
}
