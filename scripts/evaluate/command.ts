import type { Command } from "commander"

import { usesPack } from "../score/command"
import type { EvaluateOptions } from "./evaluate"

export function addCommands(program: Command): void {
  usesPack(program.command("eval"))
    .description("report a pack's average precision on the public test sets")
    .requiredOption("--data <folder>", "the public collections")
    .action(async (options: EvaluateOptions) => (await import("./evaluate")).evaluate(options))
}
