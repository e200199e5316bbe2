import { readdir } from "node:fs/promises"
import { basename, join } from "node:path"

import { fileBytes } from "../tables/file-bytes"

export interface Source {
  name: string
  bytes(): Promise<AsyncIterable<Uint8Array>>
}

export const fileSource = (name: string): Source => ({ name, bytes: () => Promise.resolve(fileBytes(name)) })

// An archive also holds direct messages, so only these are ever opened.
export const holdsPosts = ({ name }: Source): boolean => /^tweets?(-part\d+)?\.js$/.test(basename(name))
export const isCompanion = ({ name }: Source): boolean =>
  /(^|-)(account|note-tweet(-part\d+)?)\.js(?!on)/.test(basename(name))

export async function folderSources(folder: string): Promise<Source[]> {
  const names = await readdir(folder)
  return names.sort().map((name) => fileSource(join(folder, name)))
}

/** The files in a zip, which stays open until `close`. */
export async function zipSources(file: string): Promise<{ sources: Source[]; close(): void }> {
  const { default: yauzl } = await import("yauzl")
  const zip = await yauzl.openPromise(file, { autoClose: false })
  const sources: Source[] = []
  for await (const entry of zip.eachEntry())
    sources.push({ name: `${file}/${entry.fileName}`, bytes: () => zip.openReadStreamPromise(entry) })
  return { sources, close: () => zip.close() }
}
