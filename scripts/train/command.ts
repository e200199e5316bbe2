import type { Command } from "commander"

import { readsFiles, wholeNumber } from "../options"
import type { TrainOptions } from "./train"

export function addCommands(program: Command): void {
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
    .action(async (files: string[], options: TrainOptions) => (await import("./train")).train(files, options))
}
