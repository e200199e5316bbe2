import { execFileSync } from "node:child_process"
import { join } from "node:path"

import { COMMAND } from "../../paths"
import { inScratchFolder, rounded } from "../figures"
import { measureLabelling } from "./labelling"
import { measureServer } from "./server-load"

function commandMilliseconds(...args: string[]): number {
  const start = performance.now()
  execFileSync(process.execPath, [COMMAND, ...args], { stdio: "pipe" })
  return performance.now() - start
}

export async function measure(): Promise<object> {
  return inScratchFolder(async (folder) => {
    const database = join(folder, "campaign.db")
    const server = rounded({
      ...(await measureServer(database)),
      agreementMs: commandMilliseconds("agreement", database),
      exportMs: commandMilliseconds("export", database, "--private", "--out", join(folder, "export")),
    })
    console.log("100 clients send 100,000 judgments; then the dashboard, kalbur agreement and kalbur export read them")
    console.table([server])
    const labelling = rounded(await measureLabelling(folder))
    console.log("The extension, with 50,000 labels stored")
    console.table([labelling])
    return { server, labelling }
  })
}
