import { InvalidArgumentError, Option, type Command } from "commander"

import { isSecure } from "../../src/core/campaign/invitation"

export const DEFAULT_DATABASE = "kalbur-campaign.db"
export const DEFAULT_PORT = 8719

export function usesCampaign(command: Command): Command {
  return command.addOption(new Option("--db <file>", "the campaign's database").default(DEFAULT_DATABASE))
}

export function serverAddress(value: string): string {
  if (!URL.canParse(value) || !isSecure(value)) throw new InvalidArgumentError("It must start with https://.")
  const { origin, pathname } = new URL(value)
  return origin + pathname.replace(/\/?$/, "/")
}
