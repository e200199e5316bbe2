import { Command } from "commander"

import { description, version } from "../package.json"
import { messageOf } from "../src/core/errors"
import * as agreement from "./agreement/command"
import * as campaign from "./campaign/command"
import * as claims from "./claims/command"
import * as corpus from "./corpus/command"
import * as crawl from "./crawl/command"
import * as datasets from "./datasets/command"
import * as evaluate from "./evaluate/command"
import * as exporting from "./export/command"
import * as match from "./match/command"
import * as open from "./open/command"
import * as score from "./score/command"
import * as server from "./server/command"
import * as train from "./train/command"

const program = new Command("kalbur").description(description).version(version).showSuggestionAfterError(false)

// Every start runs these, so each imports its job's code and libraries only once that job is called.
for (const job of [
  score,
  match,
  crawl,
  corpus,
  claims,
  server,
  campaign,
  agreement,
  exporting,
  datasets,
  train,
  evaluate,
  open,
])
  job.addCommands(program)

function fail(error: unknown): never {
  console.error(`kalbur: ${messageOf(error).replace(/[\s\p{Cc}]+/gu, " ")}`)
  process.exit(1)
}

// A reader that has seen enough, such as head, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit(0) : fail(error)))
await program.parseAsync().catch(fail)
