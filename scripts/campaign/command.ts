import { Argument, Option, type Command } from "commander"

import { readsFiles, wholeNumber } from "../terminal/options"
import type * as Actions from "./actions"
import { DEFAULT_PORT, serverAddress, usesCampaign } from "./options"

function action(name: keyof typeof Actions): (...values: unknown[]) => Promise<void> {
  return async (...values) => Reflect.apply((await import("./actions"))[name], undefined, values) as Promise<void>
}

export function addCommands(program: Command): void {
  const campaign = program
    .command("campaign")
    .description("set up and run a labelling campaign, with or without the server")
  const command = (name: string, description: string): Command =>
    usesCampaign(campaign.command(name)).description(description)

  readsFiles(command("add", "add items from kalbur select or any table of posts"))
    .argument("<file>", "- is standard input")
    .addOption(
      new Option("--as <kind>", "gold and practice items carry their answers")
        .choices(["item", "gold", "practice"])
        .default("item"),
    )
    .option("--group <name>", "only annotators of this group get these items")
    .action(action("add"))

  command("set", "change the campaign's settings, and print them")
    .option("--name <text>", "what volunteers see it called")
    .option("--annotators-per-item <count>", "3 at first", wholeNumber(1, 50))
    .option("--lease-hours <hours>", "how long an idle annotator holds items; 12 at first", Number)
    .option("--guidelines <file>", "plain text; each change is a new version")
    .option("--terms <file>", "plain text, shown before consent: legal basis, retention, contact")
    .action(action("set"))

  command("invite", "print invitations, one for each volunteer")
    .option("--count <number>", "how many", wholeNumber(1, 500), 1)
    .option("--group <name>", "their group")
    .addOption(
      new Option("--annotator <alias>", "for one who has joined before: a new device, or access restored").conflicts([
        "count",
        "group",
      ]),
    )
    .option("--url <address>", "where volunteers reach the server", serverAddress, `http://127.0.0.1:${DEFAULT_PORT}/`)
    .action(action("invite"))

  command("assign", "with no server: deal the items out as one file for each annotator")
    .argument("<aliases...>")
    .option("--out <folder>", "where to write the files", "assignments")
    .option("--days <number>", "how long the items stay theirs", wholeNumber(1, 365), 14)
    .option("--group <name>", "the group of new annotators")
    .action(action("assign"))

  command("receive", "with no server: take in volunteers' files of labels")
    .argument("<files...>")
    .action(action("receive"))

  command("erase", "remove a post, an author's posts or an annotator for good")
    .addArgument(new Argument("<kind>").choices(["post", "author", "annotator"]))
    .argument("<name>", "a post's id or address, a handle, or an alias")
    .action(action("erase"))

  command("backup", "copy the database, even while the server runs").argument("<file>").action(action("backup"))
}
