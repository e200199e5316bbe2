import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { availableParallelism, cpus } from "node:os"
import { join } from "node:path"

import { ROOT } from "../paths"
import * as claims from "./claims/measure"
import * as corpus from "./corpus/measure"
import * as desk from "./desk/measure"
import * as methods from "./methods/measure"
import * as scoring from "./scoring/measure"
import * as team from "./team/measure"

const SUBJECTS = { scoring, "long-day": scoring.longDay, bulk: scoring.bulk, desk, team, claims, corpus, methods }
const FILE = join(ROOT, "build", "bench.json")

const named = process.argv.slice(2)
const unknown = named.find((name) => !Object.hasOwn(SUBJECTS, name))
if (unknown) {
  console.error(`There is no benchmark "${unknown}"; choose from ${Object.keys(SUBJECTS).join(", ")}.`)
  process.exit(1)
}

// A run of some subjects keeps the others' figures.
const figures = named.length > 0 && existsSync(FILE) ? (JSON.parse(readFileSync(FILE, "utf8")) as object) : {}
const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores`
console.error(`Timing on ${machine}. Leave the machine idle.`)
for (const [name, { measure }] of Object.entries(SUBJECTS)) {
  if (named.length > 0 && !named.includes(name)) continue
  console.log(`\n# ${name}`)
  const measured = await measure()
  // Outside scripts read browser.speedupOverStock at the top level.
  Object.assign(figures, { machine }, name === "scoring" ? measured : { [name]: measured })
  writeFileSync(FILE, `${JSON.stringify(figures, null, 2)}\n`)
}
