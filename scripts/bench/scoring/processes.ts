import { execFile } from "node:child_process"
import { promisify } from "node:util"

import type { BrowserContext } from "playwright-core"

interface Running {
  pid: number
  parent: number
  /** Resident memory. */
  megabytes: number
  command: string
}

async function running(): Promise<Running[]> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-ww", "-o", "pid=,ppid=,rss=,command="], {
    maxBuffer: Infinity,
  })
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) (.*)/gm)].map(([, pid, parent, kilobytes, command = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    megabytes: Number(kilobytes) / 1024,
    command,
  }))
}

/** The resident memory of a process and its children together. */
export async function familyMegabytes(root: number): Promise<number> {
  const family = (await running()).filter(({ pid, parent }) => pid === root || parent === root)
  return family.reduce((sum, { megabytes }) => sum + megabytes, 0)
}

/** The process of an extension's pages and their workers. Its service worker can have a smaller one to itself. */
export async function extensionProcess(context: BrowserContext): Promise<{ megabytes: number; cpuMs: number }> {
  const session = await context.browser()?.newBrowserCDPSession()
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {}
  await session?.detach()
  for (const { pid, megabytes, command } of (await running()).sort((a, b) => b.megabytes - a.megabytes)) {
    const info = processInfo.find(({ id }) => id === pid)
    if (info && command.includes("--extension-process")) return { megabytes, cpuMs: info.cpuTime * 1000 }
  }
  throw new Error("the browser has no extension process")
}
