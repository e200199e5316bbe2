import { availableParallelism } from "node:os"

import { Option, type Command } from "commander"

import { SENSITIVITIES } from "../../src/core/model/assessment"
import { LANGUAGES } from "../../src/core/text/languages"
import { readsFiles, wholeNumber } from "../terminal/options"
import { SHIPPED_PACK } from "../paths"
import { OUTPUT_FORMATS } from "./output"
import { rank, score } from "./score"

/** Each one holds its own copy of the model. */
const MOST_THREADS_BY_DEFAULT = 8

export function threadsOption(): Option {
  return new Option("--threads <count>", "how many texts to run through the model at once")
    .argParser(wholeNumber(1, 256))
    .default(Math.min(availableParallelism(), MOST_THREADS_BY_DEFAULT))
}

export function formatOption(): Option {
  return new Option("--format <format>", "a table on a terminal and JSON Lines in a pipe by default").choices(
    OUTPUT_FORMATS,
  )
}

export function usesPack(command: Command): Command {
  return command
    .addOption(new Option("--pack <folder>", "the model pack").default(SHIPPED_PACK, "the shipped pack"))
    .addOption(threadsOption())
}

function scoresPosts(command: Command): Command {
  return usesPack(readsFiles(command))
    .argument("[file]", "CSV, TSV, JSON Lines or one post per line; - is standard input", "-")
    .addOption(
      new Option(
        "--sentences",
        "read the file as a speech, article, transcript or subtitles: a row for each sentence",
      ).conflicts(["inputFormat", "textColumn"]),
    )
    .addOption(formatOption())
    .addOption(
      new Option("--sensitivity <level>", "how readily a post is flagged").choices(SENSITIVITIES).default("balanced"),
    )
    .addOption(
      new Option("--lang <code>", "the language of rows that name none; detected by default").choices(LANGUAGES),
    )
    .option("--exact", "give the extension's scores to the last digit, on its own slower runtime")
}

export function addCommands(program: Command): void {
  scoresPosts(program.command("score")).description("score each post, in the order given").action(score)
  scoresPosts(program.command("rank")).description("list posts, the most worth checking first").action(rank)
}
