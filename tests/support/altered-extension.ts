import { cpSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"

import { EXTENSION } from "../../scripts/paths"

/** A copy of the built extension with some files rewritten, to bring about a fault or another device. */
export function alteredExtension(folder, changes) {
  cpSync(EXTENSION, folder, { recursive: true })
  for (const [file, change] of Object.entries(changes))
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")))
  return folder
}

/** A headless browser cannot answer the prompt for a site's permission, so this copy has it for local servers. */
export const permittedExtension = (folder) =>
  alteredExtension(folder, {
    "manifest.json": (manifest) => manifest.replace(/"host_permissions": \[/, '$&"http://127.0.0.1/*",'),
  })
