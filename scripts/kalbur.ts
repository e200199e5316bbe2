import { availableParallelism } from "node:os"

import { Command, InvalidArgumentError, Option } from "commander"

import { description, version } from "../package.json"
import { messageOf } from "../src/core/errors"
import { SENSITIVITIES } from "../src/core/model/assessment"
import { LANGUAGES } from "../src/core/text/languages"
import { evaluate } from "./evaluate/evaluate"
import { open } from "./open/open"
import { BROWSER_PROFILE, SHIPPED_PACK } from "./paths"
import { OUTPUT_FORMATS } from "./score/output"
import { rank, score } from "./score/score"
import { INPUT_FORMATS } from "./tables/read-rows"
import type { TrainOptions } from "./train/train"

/** Each thread holds its own copy of the model. */
const MOST_THREADS_BY_DEFAULT = 8

function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value)
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`)
  }
}

function readsFiles(command: Command): Command {
  return command
    .addOption(
      new Option("--input-format <format>", "how to read the input; found from its name and start by default").choices(
        INPUT_FORMATS,
      ),
    )
    .option("--text-column <name>", "the column that holds the text")
}

function usesPack(command: Command): Command {
  return command
    .addOption(new Option("--pack <folder>", "the model pack").default(SHIPPED_PACK, "the shipped pack"))
    .option(
      "--threads <count>",
      "how many posts to score at once",
      wholeNumber(1, 256),
      Math.min(availableParallelism(), MOST_THREADS_BY_DEFAULT),
    )
}

function scoresPosts(command: Command): Command {
  return usesPack(readsFiles(command))
    .argument("[file]", "CSV, TSV, JSON Lines or one post per line; - is standard input", "-")
    .addOption(
      new Option("--format <format>", "a table on a terminal and JSON Lines in a pipe by default").choices(
        OUTPUT_FORMATS,
      ),
    )
    .addOption(
      new Option("--sensitivity <level>", "how readily a post is flagged").choices(SENSITIVITIES).default("balanced"),
    )
    .addOption(
      new Option("--lang <code>", "the language of rows that name none; detected by default").choices(LANGUAGES),
    )
}

const program = new Command("kalbur").description(description).version(version).showSuggestionAfterError(false)

scoresPosts(program.command("score")).description("score each post, in the order given").action(score)
scoresPosts(program.command("rank")).description("list posts, the most worth checking first").action(rank)

readsFiles(program.command("train"))
  .description("train a model pack on your labels, the public collections, or both")
  .argument("[labels...]", "tables with text and label columns")
  .option("--data <folder>", "the public collections")
  .requiredOption("--out <folder>", "where to write the pack")
  .option(
    "--encoder <name>",
    "a BERT or XLM-R encoder: hub name or folder",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
  )
  .option("--layers <count>", "layers that the pack keeps", wholeNumber(1, 48), 6)
  .option("--vocabulary <size>", "word pieces that the pack keeps", wholeNumber(5000, 1_000_000), 60_000)
  .option("--epochs <count>", "passes over the rows", wholeNumber(1, 100), 2)
  .option("--seed <number>", "the random seed", wholeNumber(0, 1_000_000), 1)
  .option("--work <folder>", "where checkpoints go; the cache by default")
  // Loaded on demand: it brings in the runtime, which would slow every other command's start.
  .action(async (files: string[], options: TrainOptions) => (await import("./train/train")).train(files, options))

usesPack(program.command("eval"))
  .description("report a pack's average precision on the public test sets")
  .requiredOption("--data <folder>", "the public collections")
  .action(evaluate)

program
  .command("open")
  .description("open a browser with the extension loaded")
  .argument("[browser-arguments...]", "passed to the browser; put -- before them")
  .addOption(new Option("--profile <folder>", "the browser profile").default(BROWSER_PROFILE, "build/browser-profile"))
  .action(open)

function fail(error: unknown): never {
  console.error(`kalbur: ${messageOf(error).replace(/[\s\p{Cc}]+/gu, " ")}`)
  process.exit(1)
}

// A reader that has seen enough, such as head, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit(0) : fail(error)))
await program.parseAsync().catch(fail)
