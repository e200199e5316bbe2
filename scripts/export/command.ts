import { Option, type Command } from "commander"

import { DEFAULT_DATABASE } from "../campaign/options"
import type { ExportOptions } from "./export"

export const EXPORT_FORMATS = ["jsonl", "csv", "parquet", "trclaim", "checkthat"] as const

export function addCommands(program: Command): void {
  program
    .command("export")
    .description("write a campaign's labels as a data set")
    .argument("[files...]", "a campaign's database, or volunteers' files of labels", [DEFAULT_DATABASE])
    .requiredOption("--out <folder>", "a new folder for the data set")
    .addOption(new Option("--format <format>").choices(EXPORT_FORMATS).default("jsonl"))
    .option("--private", "include post text, handles, aliases and rationales; needed for training, not for publishing")
    .action(async (files: string[], options: ExportOptions) => (await import("./export")).exportStudy(files, options))
}
