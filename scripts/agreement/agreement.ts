import { analyse, majority } from "../../src/core/agreement/analysis"
import { talliesOf } from "../campaign/tallies"
import { agreementReport } from "./agreement-report"
import { TallyReader, type NamedTally } from "./read-tallies"
import { campaignIn } from "../campaign/sources"
import { studiedItems } from "../campaign/study"

export interface AgreementOptions {
  json?: boolean
  items?: boolean
}

async function talliesInTables(files: string[]): Promise<NamedTally[]> {
  const reader = new TallyReader()
  for (const file of files) await reader.read(file)
  if (reader.tallies.length === 0) throw new Error(`${files.join(", ")}: there are no judgments`)
  return reader.tallies
}

function printItems(tallies: NamedTally[]): void {
  for (const { id, claimId, yes, votes, relevant } of tallies) {
    console.log(
      JSON.stringify({ id, claimId, checkWorthy: majority(yes, votes), graded: yes / votes, yes, votes, relevant }),
    )
  }
}

export async function agreement(files: string[], { json, items }: AgreementOptions): Promise<void> {
  const campaign = await campaignIn(files)
  try {
    if (items) {
      const named =
        campaign &&
        studiedItems(campaign).map((item) => ({ ...item, id: item.post.id, claimId: item.claim?.id ?? null }))
      return printItems(named ?? (await talliesInTables(files)))
    }
    const result = analyse(campaign ? talliesOf(campaign) : await talliesInTables(files))
    if (result.items === 0) throw new Error(`${files.join(", ")}: there are no judgments`)
    console.log(json || !process.stdout.isTTY ? JSON.stringify(result) : agreementReport(result))
  } finally {
    campaign?.close()
  }
}
