import { version } from "../../package.json"
import type { Agreement } from "../../src/core/agreement/analysis"
import type { CampaignSettings } from "../../src/core/campaign/owner-api"
import { agreementReport, markdownTable } from "../agreement/agreement-report"
import type { ExportOptions } from "./export"

const EXPORT_FORMAT = 1

export interface WrittenTable {
  file: string
  rows: number
  sha256: string
  columns: { name: string; meaning: string }[]
}

const PUBLIC_NOTE = `This is the public form. It has no post text, handles, claim text or rationales in annotators' words, and its
pseudonyms were drawn for this export alone. Fetch posts by id, and leave out those that have since been deleted.
Post ids still lead to people, so treat them as personal data.`

const PRIVATE_NOTE = `**This is the private form. Do not publish it.** It holds post text, handles, aliases and rationales, which can quote
posts or name people. An erasure in the campaign does not reach this copy: export again, and delete it.`

const SPREADSHEET_NOTES: Partial<Record<string, string>> = {
  csv: "A leading `'` keeps a spreadsheet from rounding a long id or running a cell as a formula. It is no part of the value.",
  tsv: "A leading `'` keeps a spreadsheet from running a cell as a formula. A spreadsheet rounds bare ids; the address keeps each whole.",
}

export function dataCard(
  settings: CampaignSettings,
  agreement: Agreement,
  tables: WrittenTable[],
  options: ExportOptions,
): string {
  // The guidelines can quote posts as examples, so only the private form has them.
  const guidelines =
    options.private && settings.guidelines ? ["## Latest guidelines", settings.guidelines.replace(/^/gm, "    ")] : []
  return `${[
    `# ${settings.name.replace(/[\p{Cc}<>[\]]/gu, " ")}`,
    `Check-worthiness labels, exported by Kalbur ${version} (export format ${EXPORT_FORMAT}) on ${new Date().toISOString().slice(0, 10)}.`,
    options.private ? PRIVATE_NOTE : PUBLIC_NOTE,
    "## Method",
    `Annotators were asked whether a post is relevant to a claim, whether it holds a check-worthy claim, and why. Assigned
items went to ${settings.annotatorsPerItem} different annotators each, who did not see one another's answers. Volunteered items were chosen by
annotators as they scrolled, and are no random sample. A label says that a post is worth checking, never that it is false.`,
    `Items that share a claim or a post are in one split: about 70% train, 10% dev and 20% test. Those with a vote cast
while a model's score was in view are always in train.`,
    "## Agreement",
    agreementReport(agreement),
    "## Files",
    markdownTable([
      ["File", "Rows", "SHA-256"],
      ...tables.map(({ file, rows, sha256 }) => [file, String(rows), sha256]),
    ]),
    ...[SPREADSHEET_NOTES[tables[0]?.file.split(".")[1] ?? ""] ?? []].flat(),
    ...tables.flatMap(({ file, columns }) => [
      `### ${file}`,
      markdownTable([["Column", "Meaning"], ...columns.map(({ name, meaning }) => [name, meaning])]),
    ]),
    ...guidelines,
  ].join("\n\n")}\n`
}
