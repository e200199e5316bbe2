import { existsSync } from "node:fs"
import { cp, rename } from "node:fs/promises"
import { join } from "node:path"

import { build } from "esbuild"

import { CACHE, ROOT } from "../../paths"
import { runProgram } from "../../run-program"
import { PYTHON_SOURCE, trainerPython } from "../../train/python-environment"

export const STOCK = { library: "@xenova/transformers@2.17.2", model: "google-bert/bert-base-multilingual-cased" }

/** Puts the stock library, model and worker in a folder. The first run installs and exports them into the cache. */
export async function addStockSetup(folder: string): Promise<void> {
  const cache = join(CACHE, "stock")
  const library = join(cache, "node_modules", "@xenova", "transformers", "dist")
  const model = join(cache, "model")
  if (!existsSync(library)) {
    // Its install scripts fetch an image library that browsers do not use.
    const install = ["install", "--prefix", cache, "--ignore-scripts", "--loglevel=error", STOCK.library]
    await runProgram("installing the stock library", process.execPath, [process.env.npm_execpath ?? "", ...install])
  }
  if (!existsSync(model)) {
    console.error(`Exporting ${STOCK.model} for the stock setup. This happens once.`)
    await runProgram("the stock export", await trainerPython(), [
      join(PYTHON_SOURCE, "export_stock.py"),
      STOCK.model,
      `${model}.partial`,
    ])
    await rename(`${model}.partial`, model)
  }
  await cp(model, join(folder, "model"), { recursive: true })
  for (const file of ["transformers.min.js", "ort-wasm-simd.wasm"]) await cp(join(library, file), join(folder, file))
  await build({
    entryPoints: [join(ROOT, "scripts", "bench", "scoring", "stock-worker.ts")],
    outfile: join(folder, "worker.js"),
    format: "esm",
  })
}
