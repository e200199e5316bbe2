import type { Lines } from "../../src/core/tables/lines"
import { fileFault, fileLines } from "./read-rows"

/** What `read` makes of a user's file, as one value. Errors name the file. */
export async function readWhole<T>(file: string, read: (lines: Lines) => Promise<T>): Promise<T> {
  const lines = fileLines(file)
  return read(lines)
    .catch((cause: unknown) => Promise.reject(fileFault(file, cause)))
    .finally(() => lines.close())
}
