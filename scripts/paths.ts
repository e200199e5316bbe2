import { homedir } from "node:os"
import { join } from "node:path"
import { fileURLToPath } from "node:url"

// This file and the bundles made from it, in build, all lie one folder below the root.
export const ROOT = fileURLToPath(new URL("..", import.meta.url))
export const SHIPPED_PACK = join(ROOT, "models", "kalbur-mini")
export const EXTENSION = join(ROOT, "build", "chrome-mv3-prod")
export const FIREFOX_EXTENSION = join(ROOT, "build", "firefox-mv3-prod")
export const DASHBOARD = join(ROOT, "build", "dashboard")
export const COMMAND = join(ROOT, "build", "kalbur.mjs")
/** Where tests and benchmarks look for real data, which cannot be shipped. */
export const REFERENCE = process.env.KALBUR_REFERENCE ?? join(ROOT, "..", "shared")
/** Large things that can be made again: the Python environment, checkpoints, the benchmark's baseline. */
export const CACHE = process.env.KALBUR_CACHE ?? join(homedir(), ".cache", "kalbur")
