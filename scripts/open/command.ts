import type { Command } from "commander"

import { open } from "./open"
import { DEFAULT_PROFILE } from "./profile"

export function addCommands(program: Command): void {
  program
    .command("open")
    .description("open a browser with the extension loaded")
    .argument("[browser-arguments...]", "passed to the browser; put -- before them")
    .option("--profile <folder>", "the browser profile, which holds your labels", DEFAULT_PROFILE)
    .action(open)
}
