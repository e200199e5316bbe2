import { Lines } from "../../src/core/tables/lines"
import { fileBytes, fileFault } from "./read-rows"

/** What `read` makes of a user's file, as one value. Errors name the file. */
export async function readWhole<T>(file: string, read: (lines: Lines) => Promise<T>): Promise<T> {
  const lines = new Lines(fileBytes(file))
  try {
    return await read(lines)
  } catch (cause) {
    throw fileFault(file, cause)
  } finally {
    await lines.close()
  }
}
