import { InvalidArgumentError, type Command } from "commander"

import { readsFiles, wholeNumber } from "../terminal/options"
import { formatOption, threadsOption } from "../score/command"
import type { MatchFileOptions } from "./match"

function share(value: string): number {
  if (/^\d*\.?\d+$/.test(value) && Number(value) <= 1) return Number(value)
  throw new InvalidArgumentError("It must be a number from 0 to 1.")
}

export function addCommands(program: Command): void {
  readsFiles(program.command("match"))
    .description("find the earlier fact-checks or claims that each post is similar to")
    .argument("[file]", "the posts: CSV, TSV, JSON Lines or one per line; - is standard input", "-")
    .requiredOption("--claims <file>", "a table or JSON Lines with id and text, or a fact-check archive")
    .option("--top <count>", "the most matches for a post", wholeNumber(1, 10_000), 5)
    .option("--min-score <score>", "from 0 to 1; by default, one that few unrelated posts reach", share)
    .option("--thorough", "embed every claim first, to find paraphrases that share no words; short lists always are")
    .addOption(formatOption())
    .addOption(threadsOption())
    .action(async (file: string, options: MatchFileOptions) => (await import("./match")).match(file, options))
}
