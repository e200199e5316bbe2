import { InvalidArgumentError, Option, type Command } from "commander"

import { DATE_ORDERS } from "../../src/core/claims/dates"
import { wholeNumber } from "../terminal/options"
import { address, day, languages } from "../web/options"
import type { CollectOptions } from "./collect"

const GOOGLE_API = "https://factchecktools.googleapis.com"
const DATA_COMMONS = "https://storage.googleapis.com/datacommons-feeds/claimreview/latest/data.json"

const each = (value: string, earlier: string[] = []): string[] => [...earlier, value]

function seconds(value: string): number {
  if (/^\d*\.?\d+$/.test(value) && Number(value) <= 3600) return Number(value)
  throw new InvalidArgumentError("It must be a number of seconds, up to 3600.")
}

export function addCommands(program: Command): void {
  program
    .command("claims")
    .description("collect fact-checks into one claims file")
    .argument(
      "[sources...]",
      "files, and addresses of publishers' sites, sitemaps, feeds or pages; - is standard input",
    )
    .option("--data-commons", "read the Data Commons feed of fact-checks")
    .option("--google <words>", "search Google's Fact Check API, with the key in FACT_CHECK_API_KEY", each)
    .option("--google-site <site>", "take all that Google's API has from a publisher, such as teyit.org", each)
    .option("-o, --out <file>", "add to this .jsonl file, and resume from it; standard output by default")
    .option("--lang <codes>", "keep only these languages, such as tr,ar", languages)
    .option("--publisher <name>", "keep only this publisher, by name or site", each)
    .option("--since <day>", "keep only fact-checks from this day on", day)
    .option("--until <day>", "keep only fact-checks up to this day", day)
    .option("--no-media", "drop claims about photos and videos")
    .option("--path <text>", "visit only pages whose address holds this", each)
    .option("--headlines", "take a page's headline as its claim where it has no ClaimReview")
    .option("--max-pages <count>", "visit at most this many new pages of each site", wholeNumber(1, 1e7))
    .option("--delay <seconds>", "the least time between requests to a site", seconds, 1)
    .option("--text-column <name>", "the column that holds the claim")
    .addOption(new Option("--date-order <order>", "how to read a date such as 01/02/2024").choices(DATE_ORDERS))
    .addOption(
      new Option("--google-url <address>", "the address of Google's API")
        .argParser(address("https", "http"))
        .default(new URL(GOOGLE_API), GOOGLE_API),
    )
    .action(async (sources: string[], options: CollectOptions & { dataCommons?: boolean }) =>
      (await import("./collect")).collect(options.dataCommons ? [...sources, DATA_COMMONS] : sources, options),
    )
}
