import { Option, type Command } from "commander"

import { TASK_NAMES } from "../datasets/task-names"
import { METHOD_NAMES } from "../methods/names"
import { runsMethods } from "../methods/options"
import { readsFiles, wholeNumber } from "../terminal/options"
import type { TrainOptions } from "./train"

export function addCommands(program: Command): void {
  runsMethods(readsFiles(program.command("train")))
    .description("train a model pack, or another method, on your labels, the public collections, or both")
    .argument("[labels...]", "tables with text and label columns")
    .requiredOption("--out <folder>", "where to write the pack or model")
    .option("--data [folder]", "pool the public collections, from this folder or the default one")
    .addOption(new Option("--task <name>", "train on one public collection's training rows").choices(TASK_NAMES))
    .option("--method <name>", METHOD_NAMES, "pack")
    .option("--layers <count>", "layers that the method pack keeps", wholeNumber(1, 48), 6)
    .option("--vocabulary <size>", "word pieces that a pack keeps (default: 60000)", wholeNumber(5000, 1_000_000))
    .option("--student <pack>", "with --data: refine this pack, in place of teaching and distilling a new student")
    .option("--work <folder>", "where checkpoints go; the cache by default")
    .action(async (files: string[], options: TrainOptions) => (await import("./train")).train(files, options))
}
