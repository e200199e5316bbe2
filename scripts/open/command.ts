import { Option, type Command } from "commander"

import { BROWSER_PROFILE } from "../paths"
import { open } from "./open"

export function addCommands(program: Command): void {
  program
    .command("open")
    .description("open a browser with the extension loaded")
    .argument("[browser-arguments...]", "passed to the browser; put -- before them")
    .addOption(
      new Option("--profile <folder>", "the browser profile").default(BROWSER_PROFILE, "build/browser-profile"),
    )
    .action(open)
}
