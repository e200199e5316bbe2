import { spawnSync } from "node:child_process"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"

import { afterAll } from "vitest"

import { COMMAND } from "../../scripts/paths"

export const jsonLines = (rows) => rows.map((row) => JSON.stringify(row)).join("\n")

export function kalbur(args, input = "", env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    encoding: "utf8",
    env: { ...process.env, ...env },
  })
  return {
    status,
    stdout,
    stderr,
    get rows() {
      return stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    },
  }
}

/** A folder that lasts for one test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "kalbur-"))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return {
    path: (name) => join(folder, name),
    write(name, content) {
      writeFileSync(join(folder, name), content)
      return join(folder, name)
    },
  }
}
