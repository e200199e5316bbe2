import { mkdir, readFile, writeFile } from "node:fs/promises"
import { join } from "node:path"

import { LOCALES } from "../../src/i18n/locale"
import { SENT_DATA } from "../../src/team/sent-data"
import type { Browser } from "./extension"

interface Manifest {
  permissions: string[]
  icons: object
  action: object
  sidebar_action?: object
}

/** Firefox files a user's labels under this id, so it must never change. */
const GECKO_ID = "{7d21a21e-4a02-42b4-a3e1-8a6f8c50ee69}"

/** package.json holds Chrome's manifest. Plasmo turns only its service worker and side panel into Firefox's. */
function forFirefox(manifest: Manifest): object {
  return {
    ...manifest,
    minimum_chrome_version: undefined,
    cross_origin_embedder_policy: undefined,
    cross_origin_opener_policy: undefined,
    permissions: manifest.permissions.filter((name) => name !== "offscreen" && name !== "sidePanel"),
    action: { ...manifest.action, default_area: "navbar" },
    sidebar_action: { ...manifest.sidebar_action, default_icon: manifest.icons, open_at_install: false },
    // Firefox gives pages in a private window a storage of their own and empties it, so labels made there would be lost.
    incognito: "not_allowed",
    browser_specific_settings: {
      gecko: {
        id: GECKO_ID,
        strict_min_version: "153.0",
        data_collection_permissions: { required: ["none"], optional: SENT_DATA },
      },
    },
  }
}

export async function finishManifest(folder: string, browser: Browser): Promise<void> {
  // The browser's own extension list reads the description from _locales.
  for (const { lang, strings } of Object.values(LOCALES)) {
    const locale = join(folder, "_locales", lang)
    await mkdir(locale, { recursive: true })
    await writeFile(join(locale, "messages.json"), JSON.stringify({ description: { message: strings.description } }))
  }
  const file = join(folder, "manifest.json")
  const built = JSON.parse(await readFile(file, "utf8")) as Manifest
  const manifest = { ...built, default_locale: "en", description: "__MSG_description__" }
  await writeFile(file, JSON.stringify(browser === "firefox" ? forFirefox(manifest) : manifest, null, 2))
}
