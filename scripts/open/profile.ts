import { existsSync } from "node:fs"
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises"
import { homedir } from "node:os"
import { dirname, join, relative, resolve } from "node:path"

import { EXTENSION, ROOT } from "../paths"

/** npm installs no src. It replaces an installed copy's folder at each upgrade, and may move it or make it read-only. */
const IS_CHECKOUT = existsSync(join(ROOT, "src"))
const USER_DATA = process.env.XDG_DATA_HOME || join(homedir(), ".local", "share")

export const DEFAULT_PROFILE = join(IS_CHECKOUT ? join(ROOT, "build") : join(USER_DATA, "kalbur"), "browser-profile")

/**
 * Chrome files labels under the extension's id, which it makes from this public key or, with no key, from the
 * folder's path. So the key must never change, and a checkout, whose users' labels lie under its path, gets none.
 */
const KEY =
  "MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAtYfgq1LNNLhpKC3f99mZOYjt0+ViP7Z7UrrhUCtmuLP5ro3TOidA0VcUSPFU1xeZ7P3sV+rGVShfGLWKHWwUIyFTDYj4YenT8VjxcDSiYAnenhLxHmi+ruZ7+HZfmgE9bJawKTIF+b+VUYmpJdEqYPDdiUWMkd7RrRoA8TpK6pYqNsa9uytpxMaYgUGkEO3ZJIRPSxhckP3ehIPigD5xjNPuWU1HHRMLeVz6nhwMaOutMM6snHSKBxBIiKBM0NNux20YdZUkUVFkXpTbfUj+5w+idtK9U9CO2NvTc6Y1Ecfw5KRcBjBd/M+3sXI73cbHTXAkdSmCJI7Sof9/EagTbwIDAQAB"

/** The folder for the browser to load: the checkout's own build, or a fresh copy that lies in the profile. */
export async function extensionFor(profile: string): Promise<string> {
  if (IS_CHECKOUT) return EXTENSION
  const copy = resolve(profile, "kalbur-extension")
  await rm(copy, { recursive: true, force: true })
  // File by file, since cp would make the copy as read-only as its source.
  for (const entry of await readdir(EXTENSION, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue
    const source = join(entry.parentPath, entry.name)
    const target = join(copy, relative(EXTENSION, source))
    await mkdir(dirname(target), { recursive: true, mode: 0o700 })
    await writeFile(target, await readFile(source))
  }
  const manifest = join(copy, "manifest.json")
  await writeFile(manifest, JSON.stringify({ ...JSON.parse(await readFile(manifest, "utf8")), key: KEY }))
  return copy
}
