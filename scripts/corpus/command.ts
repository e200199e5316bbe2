import { InvalidArgumentError, Option, type Command } from "commander"

import { DATE_ORDERS } from "../../src/core/claims/dates"
import { languageCode } from "../../src/core/text/language-code"
import { readsFiles, wholeNumber } from "../terminal/options"
import { OUTPUT_FORMATS } from "../score/output"
import type { SelectOptions } from "../select/select"
import { day, languages } from "../web/options"
import type { EraseOptions } from "./erase"
import type { ImportOptions } from "./import"
import type { SummaryOptions } from "./summary"

function language(value: string): string {
  const code = languageCode(value)
  if (code) return code
  throw new InvalidArgumentError("It must be a language code, such as tr.")
}

function share(value: string): number {
  if (+value > 0 && +value <= 1) return +value
  throw new InvalidArgumentError("It must be above 0 and at most 1, such as 0.8.")
}

const inCorpus = (command: Command): Command => command.requiredOption("--corpus <folder>", "the corpus")

const usesIndex = (command: Command): Command =>
  inCorpus(command)
    .option("--opensearch <url>", "index on this OpenSearch server; the corpus remembers it")
    .option("--shards <count>", "the shards of a new OpenSearch index; 1 by default", wholeNumber(1, 1024))
    .addOption(new Option("--embedded", "go back to the embedded index").conflicts("opensearch"))

const hasFormats = (command: Command): Command =>
  command.addOption(
    new Option("--format <format>", "a table on a terminal and JSON Lines in a pipe by default").choices(
      OUTPUT_FORMATS,
    ),
  )

export function addCommands(program: Command): void {
  readsFiles(usesIndex(program.command("import")))
    .description("add posts to a corpus and its index")
    .argument(
      "<files...>",
      "API lines, Zeeschuimer files, account archives or tables, gzipped or not; - is standard input",
    )
    .option("--id-column <name>", "the column that holds the id")
    .addOption(new Option("--new-ids", "give rows ids made from their content, not the file's").conflicts("idColumn"))
    .option("--lang <code>", "the language of rows that name none", language)
    .addOption(new Option("--date-order <order>", "how to read 01/02/2024").choices(DATE_ORDERS))
    .action(async (files: string[], options: ImportOptions) => (await import("./import")).importPosts(files, options))

  hasFormats(inCorpus(program.command("summary")))
    .description("count a corpus's posts by month and language")
    .action(async (options: SummaryOptions) => (await import("./summary")).summary(options))

  hasFormats(usesIndex(program.command("select")))
    .description("pick varied posts about each claim, for a campaign to label")
    .requiredOption("--claims <file>", "a table, JSON Lines or fact-checks; - is standard input")
    .option("--text-column <name>", "the column that holds the claim")
    .option("--per-claim <count>", "how many posts to keep", wholeNumber(1, 1000), 3)
    .option("--similarity <share>", "a post must be less similar than this to those selected", share, 0.8)
    .option("--paper", "as in TrClaim-19: compare only neighbours in the ranking, and let claims share posts")
    .option("--lang <codes>", "only posts in these languages, such as tr or tr,ar", languages)
    .option("--since <day>", "only posts from this day on", day)
    .option("--until <day>", "only posts up to the end of this day", day)
    .action(async (options: SelectOptions) => (await import("../select/select")).select(options))

  usesIndex(program.command("erase"))
    .description("erase posts or authors from a corpus for good, and clear deleted posts from its index")
    .option("--post <ids...>", "ids or links")
    .option("--author <names...>", "handles, user ids or Bluesky DIDs")
    .action(async (options: EraseOptions) => (await import("./erase")).erase(options))
}
