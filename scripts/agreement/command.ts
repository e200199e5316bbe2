import type { Command } from "commander"

import { DEFAULT_DATABASE } from "../campaign/options"
import type { AgreementOptions } from "./agreement"

export function addCommands(program: Command): void {
  program
    .command("agreement")
    .description("report how far annotators agree")
    .argument("[files...]", "a campaign's database, volunteers' files of labels, an export or a TrClaim file", [
      DEFAULT_DATABASE,
    ])
    .option("--json", "print one JSON object; the default in a pipe")
    .option("--items", "print each item's majority and graded label instead")
    .action(async (files: string[], options: AgreementOptions) =>
      (await import("./agreement")).agreement(files, options),
    )
}
