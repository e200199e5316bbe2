import type { CampaignSettings } from "../../src/core/campaign/owner-api"
import type { Briefing } from "../../src/core/campaign/protocol"
import type { Campaign } from "./campaign"

type Basics = Omit<CampaignSettings, "guidelines">

export function basicsOf(campaign: Campaign): Basics {
  return campaign.get(
    "SELECT name, annotators_per_item AS annotatorsPerItem, lease_hours AS leaseHours, terms FROM campaign",
  ) as Basics
}

export function briefingOf(campaign: Campaign): Briefing {
  const { name, terms } = basicsOf(campaign)
  const guidelines = campaign.get<Briefing["guidelines"]>("SELECT version, text FROM guidelines ORDER BY version DESC")
  return { name, terms, guidelines: guidelines ?? null }
}

export function settingsOf(campaign: Campaign): CampaignSettings {
  return { ...basicsOf(campaign), guidelines: briefingOf(campaign).guidelines?.text ?? "" }
}

/** Changed guidelines become a new version; judgments name the version that their annotator had read. */
export function saveSettings(campaign: Campaign, settings: CampaignSettings): void {
  const { name, annotatorsPerItem, leaseHours, terms, guidelines } = settings
  campaign.together(() => {
    if (guidelines !== settingsOf(campaign).guidelines)
      campaign.run("INSERT INTO guidelines (text) VALUES (?)", guidelines)
    campaign.run(
      "UPDATE campaign SET name = ?, annotators_per_item = ?, lease_hours = ?, terms = ?",
      name,
      annotatorsPerItem,
      leaseHours,
      terms,
    )
  })
}
