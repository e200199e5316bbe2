import { existsSync, readFileSync, writeFileSync } from "node:fs"

import { invitationLink } from "../../src/core/campaign/invitation"
import {
  erasureRequest,
  settingsSchema,
  uncheckedNote,
  type CampaignSettings,
  type ItemKind,
} from "../../src/core/campaign/owner-api"
import { aliasSchema, checked } from "../../src/core/campaign/protocol"
import { fileFault, rowsIn, tableIn, type InputOptions } from "../tables/read-rows"
import { readWhole } from "../tables/read-whole"
import * as annotators from "./annotators"
import { Campaign } from "./campaign"
import * as erasure from "./erasure"
import * as exchange from "./exchange"
import { addItems } from "./items"
import { ITEM_COLUMNS, readItems } from "./read-items"
import { saveSettings, settingsOf } from "./settings"

interface InCampaign {
  db: string
}

async function printFrom(
  { db }: InCampaign,
  create: boolean,
  work: (campaign: Campaign) => object[] | Promise<object[]>,
): Promise<void> {
  const campaign = Campaign.open(db, { create })
  try {
    for (const result of await work(campaign)) console.log(JSON.stringify(result))
  } finally {
    campaign.close()
  }
}

function textIn(file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file))
  } catch (cause) {
    throw fileFault(file, cause)
  }
}

export async function add(
  path: string,
  options: InCampaign & InputOptions & { as: ItemKind; group?: string },
): Promise<void> {
  const file = tableIn(path, "items")
  const items = await readWhole(file, (lines) => readItems(rowsIn(file, lines, ITEM_COLUMNS, options), options.as))
  await printFrom(options, true, (campaign) => [addItems(campaign, items, options.as, options.group)])
}

export function set({ db, guidelines, terms, ...plain }: InCampaign & Partial<CampaignSettings>): Promise<void> {
  const texts = { ...(guidelines && { guidelines: textIn(guidelines) }), ...(terms && { terms: textIn(terms) }) }
  return printFrom({ db }, true, (campaign) => {
    saveSettings(campaign, checked(settingsSchema, { ...settingsOf(campaign), ...plain, ...texts }))
    return [settingsOf(campaign)]
  })
}

export function invite(
  options: InCampaign & { count: number; group?: string; annotator?: string; url: string },
): Promise<void> {
  const { count, group, annotator, url: server } = options
  return printFrom(options, !annotator, (campaign) => {
    const codes = annotator
      ? [annotators.invite(campaign, annotators.knownMember(campaign, annotator))]
      : annotators.inviteNew(campaign, count, group)
    return codes.map((code) => ({ invitation: invitationLink({ server, code }) }))
  })
}

export function assign(aliases: string[], options: InCampaign & exchange.AssignOptions): Promise<void> {
  const distinct = [...new Set(aliases.map((alias) => checked(aliasSchema, alias, "an alias")))]
  return printFrom(options, false, (campaign) => exchange.assign(campaign, distinct, options))
}

export async function receive(files: string[], options: InCampaign): Promise<void> {
  for (const file of files)
    await printFrom(options, true, async (campaign) => [await exchange.receiveFile(campaign, file)])
}

export function erase(kind: string, name: string, options: InCampaign): Promise<void> {
  return printFrom(options, false, (campaign) => {
    const erased = erasure.erase(campaign, checked(erasureRequest, { kind, name }))
    if (erased.unchecked) console.error(uncheckedNote(erased.unchecked))
    else if (kind !== "annotator" && erased.items === 0)
      console.error(`No item matched ${name}; any that comes later will be kept out.`)
    return [erased]
  })
}

export function backup(file: string, options: InCampaign): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} exists; choose a new name`)
  return printFrom(options, false, (campaign) => {
    writeFileSync(file, "", { mode: 0o600 })
    campaign.run("VACUUM INTO ?", file)
    return [{ backup: file }]
  })
}
