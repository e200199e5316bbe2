import type { ReadPackFile } from "../core/model/pack"

/** The runtime and the shipped pack lie beside the calling worker. */
export const besideWorker = (path: string): string => new URL(path, location.href).href

export const shippedFiles: ReadPackFile = async (path) =>
  new Uint8Array(await (await fetch(besideWorker(`pack/${path}`))).arrayBuffer())
