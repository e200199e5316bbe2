import type { Claim } from "../../src/core/claims/claim"
import { readClaims, type ClaimsOptions } from "../../src/core/claims/read-claims"
import { fileBytes } from "../tables/file-bytes"
import { fileFault, noticeOf } from "../tables/read-rows"

/** The claims in a user's file, or in standard input for "-". Errors and notices name the file. */
export async function readClaimsFile(file: string, options: ClaimsOptions = {}): Promise<Claim[]> {
  try {
    return await readClaims(file, fileBytes(file), { notice: noticeOf(file), ...options })
  } catch (cause) {
    throw fileFault(file, cause)
  }
}
