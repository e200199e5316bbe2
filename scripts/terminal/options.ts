import { InvalidArgumentError, Option, type Command } from "commander"

import { INPUT_FORMATS } from "../../src/core/tables/read-table"

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value)
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`)
  }
}

export function readsFiles(command: Command): Command {
  return command
    .addOption(
      new Option("--input-format <format>", "how to read the input; found from its name and start by default").choices(
        INPUT_FORMATS,
      ),
    )
    .option("--text-column <name>", "the column that holds the text")
}
