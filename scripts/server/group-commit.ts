import type { Campaign } from "../campaign/campaign"

interface Write {
  work(): unknown
  resolve(result: never): void
  reject(error: unknown): void
}

/** Writes that arrive together share one flush to disk, which costs far more than they do. None is answered before it. */
export function groupCommit(campaign: Campaign): <T>(work: () => T) => Promise<T> {
  const waiting: Write[] = []

  function commit(): void {
    const writes = waiting.splice(0)
    try {
      const results = campaign.together(() => writes.map((write) => write.work()))
      writes.forEach((write, at) => write.resolve(results[at] as never))
    } catch {
      // One write's fault is not the others'.
      for (const write of writes) {
        try {
          write.resolve(campaign.together(() => write.work()) as never)
        } catch (error) {
          write.reject(error)
        }
      }
    }
  }

  return (work) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ work, resolve, reject }) === 1) setImmediate(commit)
    })
}
