import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"

import { ROOT } from "../paths"

interface Lock {
  packages: Record<string, { version: string; license?: string; dev?: boolean; optional?: boolean }>
}

/** The licences of all of Kalbur's libraries, which ask to go along with any copy of their code. */
export function thirdPartyNotices(): string {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")) as Lock
  return Object.entries(packages)
    .filter(([path, { dev, optional }]) => path && !dev && !optional && existsSync(join(ROOT, path)))
    .map(([path, { version, license = "" }]) => {
      const files = readdirSync(join(ROOT, path), { withFileTypes: true })
        .filter((file) => file.isFile() && /^(licen[cs]e|notice)/i.test(file.name))
        .map(({ name }) => readFileSync(join(ROOT, path, name), "utf8"))
      return [`${path.replace(/.*node_modules\//, "")} ${version} (${license})`, ...files].join("\n\n")
    })
    .join("\n\n----\n\n")
}
