import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"

import which from "which"

import { CACHE, ROOT } from "../paths"
import { runProgram } from "../run-program"

export const PYTHON_SOURCE = join(ROOT, "scripts", "train", "python")

/** The interpreter of a private environment that has the trainer's pinned packages, made on first use. */
export async function trainerPython(): Promise<string> {
  const environment = join(CACHE, "python")
  const python = join(environment, process.platform === "win32" ? "Scripts/python.exe" : "bin/python")
  const requirements = join(PYTHON_SOURCE, "requirements.txt")
  const wanted = readFileSync(requirements, "utf8")
  const installed = join(environment, "installed.txt")
  if (existsSync(installed) && readFileSync(installed, "utf8") === wanted) return python

  const system =
    process.env.KALBUR_PYTHON ?? which.sync("python3", { nothrow: true }) ?? which.sync("python", { nothrow: true })
  if (!system) throw new Error("training needs Python 3.11 or later: install it, or set KALBUR_PYTHON to its path")
  console.error(`Setting up PyTorch in ${environment}. This happens once and takes a few minutes.`)
  await runProgram("making the Python environment", system, ["-m", "venv", environment])
  await runProgram("installing the trainer's packages", python, ["-m", "pip", "install", "--quiet", "-r", requirements])
  writeFileSync(installed, wanted)
  return python
}
