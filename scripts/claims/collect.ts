import type { Claim } from "../../src/core/claims/claim"
import { messageOf } from "../../src/core/errors"
import { MissingColumn } from "../../src/core/tables/columns"
import { counted, tell } from "../terminal/tell"
import { untilStopped } from "../terminal/until-stopped"
import { claimFilter, type FilterOptions } from "./filter"
import { googleClaims, googleKey, type GoogleOptions } from "./google"
import { Journal } from "./journal"
import { Output } from "./output"
import { readClaimsFile } from "./read-claims-file"
import type { SiteOptions } from "./site"
import { Tally } from "./tally"

export type CollectOptions = FilterOptions & GoogleOptions & SiteOptions & { out?: string }

const isAddress = (source: string): boolean => /^https?:\/\//i.test(source)

function withAdvice(error: Error): never {
  if (error.cause instanceof MissingColumn) error.message += "; name the right one with --text-column"
  if (/^[\w.-]+\.(org|com|net|tr)(\/\S*)?: there is no such file/.test(error.message))
    error.message += "; an address starts with https://"
  throw error
}

async function* siteClaims(
  source: string,
  options: SiteOptions,
  journal: Journal,
  signal: AbortSignal,
): AsyncGenerator<Claim[]> {
  const url = URL.canParse(source) ? new URL(source) : undefined
  if (!url || url.username || url.password) throw new Error("an address is malformed or holds a password")
  // The query may hold a key.
  const name = url.origin + url.pathname
  const { Site } = await import("./site")
  try {
    yield* new Site(url, { ...options, notice: (message) => tell(`${name}: ${message}`) }, journal, signal).claims()
  } catch (cause) {
    throw new Error(`${name}: ${messageOf(cause)}`, { cause })
  }
}

export async function collect(sources: string[], options: CollectOptions): Promise<void> {
  const asksGoogle = Boolean(options.google ?? options.googleSite)
  if (sources.length === 0 && !asksGoogle) {
    if (process.stdin.isTTY) throw new Error("name a source: a file, an address, --data-commons or --google")
    sources = ["-"]
  }
  if (asksGoogle) googleKey(options)
  const reasonToDrop = await claimFilter(options)
  // Files come first, so that a slip in one shows before any slow work.
  const fromFiles = []
  for (const file of sources.filter((source) => !isAddress(source)))
    fromFiles.push(await readClaimsFile(file, options).catch(withAdvice))

  const output = await Output.open(options.out)
  const journal = new Journal(options.out && `${options.out}.visited`)
  const dropped = new Tally()
  function take(claims: Claim[]): void {
    output.add(
      claims.filter((claim) => {
        const reason = reasonToDrop(claim)
        if (reason) dropped.add(reason)
        return !reason
      }),
    )
  }
  fromFiles.forEach(take)

  const faults: string[] = []
  const finished = await untilStopped(async ({ signal }) => {
    const online = sources.filter(isAddress).map((source) => siteClaims(source, options, journal, signal))
    for (const source of asksGoogle ? [...online, googleClaims(options, journal, signal)] : online) {
      try {
        for await (const claims of source) take(claims)
      } catch (error) {
        signal.throwIfAborted()
        faults.push(messageOf(error))
      }
    }
  })
  output.save()

  if (!finished) faults.push(`interrupted${options.out ? "; the same command goes on from here" : ""}`)
  if (output.renamed) tell(`gave new ids to ${counted(output.renamed, "claim")} whose ids other claims had`)
  const where = options.out ? `, ${output.claims.size.toLocaleString("en")} in all in ${options.out}` : ""
  if (output.added > 0 || faults.length === 0)
    tell(`${counted(output.added, options.out ? "new claim" : "claim")}${where}${dropped.after("; dropped")}`)
  if (faults.length === 0) return
  // The command exits at once on an error, which would cut off output still on its way down a pipe.
  await new Promise((resolve) => process.stdout.write("", resolve))
  throw new Error(faults.join("; "))
}
