import { spawnSync } from "node:child_process"
import { readdirSync, readFileSync, statSync } from "node:fs"
import { join } from "node:path"

import { strFromU8, unzipSync } from "fflate"
import { describe, expect, test } from "vitest"

import { EXTENSION, FIREFOX_EXTENSION, ROOT } from "../../scripts/paths"

const SHARED = ["alarms", "contextMenus", "storage", "unlimitedStorage"]

describe.each([
  ["Chrome", EXTENSION, [...SHARED, "offscreen", "sidePanel"]],
  ["Firefox", FIREFOX_EXTENSION, SHARED],
])("%s's zip", (_, folder, permissions) => {
  const zip = unzipSync(readFileSync(`${folder}.zip`))
  const manifest = JSON.parse(strFromU8(zip["manifest.json"]))

  test("holds the build as it is, and no path of this machine", () => {
    const built = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile())
    expect(Object.keys(zip).toSorted()).toEqual(built.toSorted())
    for (const path of built) {
      const content = Buffer.from(zip[path])
      expect([content.equals(readFileSync(join(folder, path))), content.includes(ROOT)], path).toEqual([true, false])
    }
  })

  test("asks only for what its privacy policy explains, and can run no code but its own", () => {
    expect(manifest.permissions.toSorted()).toEqual(permissions.toSorted())
    for (const permission of permissions) expect(strFromU8(zip["PRIVACY.md"])).toContain(`| \`${permission}\``)
    expect(manifest.content_security_policy.extension_pages).toContain("script-src 'self' 'wasm-unsafe-eval';")
    for (const key of ["key", "web_accessible_resources", "externally_connectable"])
      expect(manifest).not.toHaveProperty(key)
  })

  test("carries its libraries' licences", () => {
    expect(strFromU8(zip["THIRD-PARTY.txt"])).toMatch(/^react [\d.]+ \(MIT\)\n\nMIT License/m)
  })

  test("has descriptions that are short enough for the store", () => {
    for (const lang of ["en", "tr", "ar"])
      expect(
        JSON.parse(strFromU8(zip[`_locales/${lang}/messages.json`])).description.message.length,
      ).toBeLessThanOrEqual(132)
  })
})

test("web-ext lint finds no error, and no key or call that Firefox lacks", () => {
  // Through npx, which keeps its few hundred packages out of every other install.
  const lint = ["--yes", "web-ext@10.9.0", "lint", "--source-dir", FIREFOX_EXTENSION, "--output", "json"]
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" }
  const { status, stdout, stderr } = spawnSync("npx", lint, { encoding: "utf8", env })
  expect(status, stdout + stderr).toBe(0)
  const { errors, warnings } = JSON.parse(stdout)
  // React's innerHTML, and the import() by which ONNX Runtime and the spreadsheet writer load the extension's own files.
  expect([...errors, ...warnings].filter(({ code }) => code !== "UNSAFE_VAR_ASSIGNMENT")).toEqual([])
}, 600_000)
