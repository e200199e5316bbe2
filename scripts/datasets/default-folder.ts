import { join } from "node:path"

import { CACHE } from "../paths"

/** Where the public collections are, unless `--data` says. */
export const DEFAULT_DATA = process.env.KALBUR_DATA || join(CACHE, "data")
