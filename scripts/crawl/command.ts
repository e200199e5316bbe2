import { Option, type Command } from "commander"

import { wholeNumber } from "../terminal/options"
import { address, day, languages } from "../web/options"
import type { BlueskyOptions } from "./bluesky"
import type { DeletionsOptions, SearchOptions, StreamOptions } from "./x"

const X_API = "https://api.x.com"
const JETSTREAM = "wss://jetstream1.us-east.bsky.network/subscribe"

const serviceAt = (url: string, ...protocols: string[]): Option =>
  new Option("--url <address>", "the service's address").argParser(address(...protocols)).default(new URL(url), url)

const tracksKeywords = (command: Command): Command =>
  command
    .requiredOption("--keywords <file>", "one word or phrase a line; edit it while the crawl runs")
    .requiredOption("--corpus <folder>", "where the posts go")
    .option("--lang <codes>", "keep only these languages, such as tr,ar", languages)

const readsX = (command: Command): Command =>
  tracksKeywords(command)
    .requiredOption(
      "--max-posts <count>",
      "the most posts to pay for, over all runs into this corpus; X charges $5 a thousand",
      wholeNumber(10, 1e9),
    )
    .addOption(serviceAt(X_API, "https", "http"))

export function addCommands(program: Command): void {
  const crawl = program.command("crawl").description("collect posts that match a keyword list into a corpus")

  tracksKeywords(crawl.command("bluesky"))
    .description("follow Bluesky's Jetstream, which is free and needs no key")
    .option("--max-posts <count>", "stop after this many new posts", wholeNumber(1, 1e9))
    .addOption(serviceAt(JETSTREAM, "wss", "ws"))
    .action(async (options: BlueskyOptions) => (await import("./bluesky")).crawlBluesky(options))

  readsX(crawl.command("x-stream"))
    .description("follow X's filtered stream, with the token in X_BEARER_TOKEN")
    .option("--no-fill-gaps", "do not search for what was posted while disconnected")
    .action(async (options: StreamOptions) => (await import("./x")).streamX(options))

  readsX(crawl.command("x-search"))
    .description("search X's last seven days, with the token in X_BEARER_TOKEN")
    .option("--since <day>", "start at this day, in UTC", day)
    .option("--every <minutes>", "keep searching for newer posts", wholeNumber(1, 1440))
    .action(async (options: SearchOptions) => (await import("./x")).searchX(options))

  crawl
    .command("x-deletions")
    .description("remove the crawled posts that have left X since")
    .requiredOption("--corpus <folder>", "the corpus to check")
    .option("--imported", "check imported posts too")
    .addOption(serviceAt(X_API, "https", "http"))
    .action(async (options: DeletionsOptions) => (await import("./x")).checkX(options))
}
