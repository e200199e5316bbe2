import type { Bytes, ReadPackFile } from "../core/model/pack"
import type { Language } from "../core/text/languages"

export interface StoredPack {
  /** Its folder in the extension's private file system. */
  folder: string
  name: string
}

/** The user's own pack for each language that has one. */
export type PackChoice = Partial<Record<Language, StoredPack>>

const ROOT = "packs-1"
const CHOICE_FILE = "choice.json"

async function packsFolder(create = false): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle(ROOT, { create })
}

async function read(folder: FileSystemDirectoryHandle, path: string): Promise<File> {
  return (await folder.getFileHandle(encodeURIComponent(path))).getFile()
}

/** The browser swaps the new content in on closing, so a failed write leaves the old file whole. */
async function write(folder: FileSystemDirectoryHandle, path: string, content: Bytes | string): Promise<void> {
  const stream = await (await folder.getFileHandle(encodeURIComponent(path), { create: true })).createWritable()
  await stream.write(content)
  await stream.close()
}

/** With storage empty or out of order there is no choice, and the shipped pack goes on. */
export async function readChoice(): Promise<PackChoice> {
  try {
    return JSON.parse(await (await read(await packsFolder(), CHOICE_FILE)).text()) as PackChoice
  } catch {
    return {}
  }
}

/** Also removes the packs that no language uses any more. */
export async function saveChoice(choice: PackChoice): Promise<void> {
  const root = await packsFolder(true)
  await write(root, CHOICE_FILE, JSON.stringify(choice))
  const used = new Set([CHOICE_FILE, ...Object.values(choice).map(({ folder }) => folder)])
  for await (const name of root.keys()) if (!used.has(name)) await root.removeEntry(name, { recursive: true })
}

export async function storePackFiles(files: Map<string, Bytes>): Promise<string> {
  const folder = await (await packsFolder(true)).getDirectoryHandle(crypto.randomUUID(), { create: true })
  for (const [path, bytes] of files) await write(folder, path, bytes)
  return folder.name
}

export function storedPackFiles(folder: string): ReadPackFile {
  return async (path) =>
    new Uint8Array(await (await read(await (await packsFolder()).getDirectoryHandle(folder), path)).arrayBuffer())
}
