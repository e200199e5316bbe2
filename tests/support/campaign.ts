import { randomUUID } from "node:crypto"

import { onTestFinished } from "vitest"

import { scratchFolder } from "./command"
import { startServer } from "./team-server"

export const scratch = scratchFolder()

/** A server with an empty campaign, for one test. */
export async function freshServer(args) {
  const server = await startServer(scratch.path(`${randomUUID()}.db`), args)
  onTestFinished(() => server.stop())
  return server
}
