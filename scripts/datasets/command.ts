import { Option, type Command } from "commander"

import { DEFAULT_DATA } from "./default-folder"

export function usesData(command: Command): Command {
  return command.addOption(
    new Option("--data <folder>", "the public collections").default(DEFAULT_DATA, "KALBUR_DATA, or the cache"),
  )
}

export function addCommands(program: Command): void {
  usesData(program.command("data").description("the public collections").command("fetch"))
    .description("download the public collections that are missing, and check them all")
    .option("--from <address>", "a mirror with the same paths", "https://raw.githubusercontent.com")
    .action(async ({ data, from }: { data: string; from: string }) => {
      const { fetchSources, publishedSources } = await import("./fetch")
      console.log(JSON.stringify({ folder: data, ...(await fetchSources(publishedSources(), data, from)) }))
      console.error("Most of these collections are for research use only. The model card lists their terms.")
    })
}
