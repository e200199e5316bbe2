import type { Command } from "commander"

import { wholeNumber } from "../terminal/options"
import { usesPack } from "../score/command"

/** The options of `MethodOptions`. */
export function runsMethods(command: Command): Command {
  return usesPack(command)
    .option("--encoder <name>", "a BERT or XLM-R encoder to fine-tune: hub name or folder")
    .option("--vectors <file>", "fastText or word2vec vectors; the pack's own by default")
    .option("--epochs <count>", "an encoder's passes over the rows", wholeNumber(1, 100), 2)
    .option("--seed <number>", "the random seed", wholeNumber(0, 1_000_000), 1)
}
