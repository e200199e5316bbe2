import type { Command } from "commander"

import { DEFAULT_PORT, serverAddress, usesCampaign } from "../campaign/options"
import { wholeNumber } from "../terminal/options"
import type { ServeOptions } from "./serve"

export function addCommands(program: Command): void {
  usesCampaign(program.command("serve"))
    .description("start the team server and the researcher's dashboard")
    .option("--port <number>", "the port; 0 takes a free one", wholeNumber(0, 65_535), DEFAULT_PORT)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--url <address>", "the HTTPS address that volunteers reach, for invitations", serverAddress)
    .action(async (options: ServeOptions) => (await import("./serve")).serve(options))
}
