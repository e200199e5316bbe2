import { statSync } from "node:fs"

import { exchangeKind } from "../../src/core/campaign/exchange-files"
import { Campaign } from "./campaign"
import { receiveFile } from "./exchange"
import { startsWith } from "../tables/file-bytes"
import { readWhole } from "../tables/read-whole"

async function kindOf(file: string): Promise<"database" | "labels" | "table"> {
  // A pipe can be read only once, and a folder is an export.
  if (file === "-" || statSync(file, { throwIfNoEntry: false })?.isFile() === false) return "table"
  if (await startsWith(file, "SQLite format 3")) return "database"
  return !(await startsWith(file, "PAR1")) && (await readWhole(file, exchangeKind)) ? "labels" : "table"
}

/** The campaign in a database, or the one that volunteers' files add up to. Null if the files are tables. */
export async function campaignIn(files: string[]): Promise<Campaign | null> {
  const kinds = new Set(await Promise.all(files.map(kindOf)))
  if (kinds.size > 1 || (kinds.has("database") && files.length > 1)) {
    throw new Error(
      "give one database, or files of labels, or tables; kalbur campaign receive adds files of labels to a database",
    )
  }
  if (kinds.has("table")) return null
  if (kinds.has("database")) return Campaign.open(files[0] ?? "")
  const campaign = Campaign.inMemory()
  for (const file of files) await receiveFile(campaign, file)
  return campaign
}
