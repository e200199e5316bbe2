import { Option, type Command } from "commander"

import { usesData } from "../datasets/command"
import { BEHAVIOURS, TASK_NAMES } from "../datasets/task-names"
import { METHOD_NAMES } from "../methods/names"
import { runsMethods } from "../methods/options"
import { readsFiles, wholeNumber } from "../terminal/options"
import { usesPack } from "../score/command"
import type { EvaluateOptions } from "./evaluate"
import type { TablesOptions } from "./paper-tables"
import type { PredictOptions } from "./predict"

function experiment(command: Command, tasks: string[]): Command {
  return runsMethods(usesData(command))
    .addOption(new Option("--task <names...>", "public sets; the test sets by default").choices(tasks))
    .option("--folds <count>", "cross-validate, keeping each claim's rows together", wholeNumber(2, 100))
    .option("--write-runs <folder>", "store each method's scores as CheckThat! run files")
    .option("--report <file>", "write an HTML page with plots and the worst errors")
    .addOption(
      new Option("--format <format>", "a table on a terminal and JSON Lines in a pipe by default").choices([
        "table",
        "jsonl",
      ]),
    )
}

export function addCommands(program: Command): void {
  readsFiles(experiment(program.command("eval"), [...TASK_NAMES, ...BEHAVIOURS]))
    .description("measure a pack, or compare methods, on the public test sets or on your labels")
    .argument("[labels...]", "tables with text and label columns")
    .option("--method <names...>", `pack by default; ${METHOD_NAMES}`)
    .option("--model <folders...>", "models saved by kalbur train --method")
    .option("--run <files...>", "CheckThat! run files; for the debates, folders of them")
    .addOption(new Option("--train <files...>", "labels to train the methods on, in place of folds").conflicts("folds"))
    .option("--per-topic", "rank each topic by itself, and give its figures")
    .action(async (files: string[], options: EvaluateOptions) => (await import("./evaluate")).evaluate(files, options))

  experiment(program.command("tables"), TASK_NAMES)
    .description("rebuild the two papers' tables, with a feature ablation and a test of the hybrid")
    .addOption(new Option("--runs <folder>", "use what --write-runs stored, and run no model").conflicts("writeRuns"))
    .action(async (options: TablesOptions) => (await import("./paper-tables")).paperTables(options))

  usesPack(readsFiles(program.command("predict")))
    .description("rank each topic's posts with a saved model or a pack, as JSON Lines or a CheckThat! run")
    .argument("[file]", "a table of posts; - is standard input", "-")
    .addOption(new Option("--model <folder>", "a model saved by kalbur train --method").conflicts("pack"))
    .addOption(new Option("--format <format>").choices(["jsonl", "run"]).default("jsonl"))
    .action(async (file: string, options: PredictOptions) => (await import("./predict")).predict(file, options))
}
